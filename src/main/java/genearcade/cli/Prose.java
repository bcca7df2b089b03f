package genearcade.cli;

import genearcade.evaluation.GameResult;
import genearcade.experiment.Comparison;
import genearcade.experiment.Keys;
import genearcade.experiment.Lead;
import genearcade.experiment.Run;
import genearcade.experiment.Sample;
import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
import genearcade.experiment.Trial;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Results for people to read. Scripts should ask for JSON. */
final class Prose {
    private Prose() {}

    static String run(Run run) {
        Setup setup = run.setup();
        return setup.name() + " on " + setup.get(Keys.LEVEL) + ", seed " + setup.get(Keys.SEED) + ": generation "
                + run.number() + ", "
                + run.generation().games() + " games\n"
                + run.solver()
                        .map(solver -> "Solved in generation " + solver.generation() + ", by game " + solver.games())
                        .orElse("Not solved")
                + "\nBest: " + result(setup.arena().play(run.best().individual().genome()))
                + "\nLast: "
                + result(setup.arena().play(run.generation().fittest().genome())) + "\n";
    }

    static String comparison(Standings standings) {
        Comparison comparison = standings.comparison();
        String row = "%-24s %-9s %-20s %-15s %-12s %s\n";
        StringBuilder text = new StringBuilder(comparison.seeds() + " seeds of " + comparison.budget() + " games on "
                + comparison.contenders().get(0).get(Keys.LEVEL) + "; medians\n");
        text.append(String.format(
                Locale.ROOT,
                row,
                "",
                "measure",
                "solved (95% range)",
                "games to solve",
                "moved start",
                "unseen level"));
        for (int i = 0; i < standings.samples().size(); i++) {
            Sample sample = standings.samples().get(i);
            text.append(String.format(
                    Locale.ROOT,
                    row,
                    entrant(comparison, i),
                    number(comparison
                            .world()
                            .measureOf(sample.spread(Trial::finalMerit).median())),
                    sample.count(Trial::solved) + " ("
                            + Math.round(100 * sample.solveRate().getLowerBound()) + "-"
                            + Math.round(100 * sample.solveRate().getUpperBound()) + "%)",
                    number(sample.spread(Trial::solvedAfter).median()),
                    sample.count(Trial::solvesMovedStart),
                    sample.count(Trial::solvesUnseen)));
        }
        return text + verdict(comparison, standings.lead().orElseThrow()) + "\n";
    }

    static String entrant(Comparison comparison, int index) {
        return index < comparison.contenders().size()
                ? comparison.contenders().get(index).name()
                : "random search";
    }

    static String verdict(Comparison comparison, Lead lead) {
        String first = entrant(comparison, lead.first());
        String second = entrant(comparison, lead.second());
        return lead.level()
                ? "There is no winner: " + first + " and " + second + " are level."
                : first + " is ahead of " + second + " in " + Math.round(100 * lead.share())
                        + "% of the pairs of their runs, "
                        + (lead.beyondLuck() ? "which luck would hardly explain" : "but luck could explain that")
                        + (lead.chance() < 0.001 ? " (p < 0.001)." : " (p = " + number(lead.chance()) + ").");
    }

    static String result(GameResult result) {
        return "fitness " + number(result.episode().fitness()) + ", "
                + result.outcome().name().toLowerCase(Locale.ROOT) + " after "
                + result.frames() + " frames, progress "
                + number(result.episode().progress())
                + result.facts().stream()
                        .map(fact -> ", " + fact.name() + " " + number(fact.value()))
                        .collect(Collectors.joining());
    }

    private static String number(@Nullable Number number) {
        return number == null || !Double.isFinite(number.doubleValue())
                ? "none"
                : new BigDecimal(number.doubleValue())
                        .setScale(3, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
