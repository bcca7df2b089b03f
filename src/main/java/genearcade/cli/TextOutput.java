package genearcade.cli;

import genearcade.evaluation.GameResult;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Differences;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Results for people to read. Scripts should ask for JSON. */
final class TextOutput {
    private TextOutput() {}

    static String run(Run run) {
        Setup setup = run.setup();
        return setup.name() + " on " + setup.levelsName() + ", seed " + setup.get(SettingKeys.SEED)
                + ": generation "
                + run.number() + ", "
                + run.generation().games() + " games\n"
                + run.solver()
                        .map(solver -> "Solved in generation " + solver.generation() + ", by game " + solver.games())
                        .orElse("Not solved")
                + "\nBest: " + result(setup, run.best().individual().genome())
                + "\nLast: "
                + result(setup, run.generation().fittest().genome()) + "\n";
    }

    /** A row for each entrant. */
    static String table(ComparisonResults results, IntFunction<String> nameOf) {
        Comparison comparison = results.comparison();
        int names = IntStream.range(0, results.samples().size())
                .map(i -> nameOf.apply(i).length())
                .reduce(24, Math::max);
        String row = "%-" + names + "s %-9s %-20s %-15s %-12s %s\n";
        StringBuilder text = new StringBuilder(comparison.seeds() + " seeds"
                + (comparison.firstSeed() == 1 ? "" : " from " + comparison.firstSeed())
                + " of " + comparison.budget() + " games on "
                + comparison.contenders().stream()
                        .map(Setup::levelsName)
                        .distinct()
                        .collect(Collectors.joining(", ")) + "; medians\n");
        text.append(String.format(
                Locale.ROOT,
                row,
                "",
                "measure",
                "solved (95% range)",
                "games to solve",
                "moved start",
                "unseen level"));
        for (int i = 0; i < results.samples().size(); i++) {
            ContenderResults sample = results.samples().get(i);
            // Records need not be as many as the seeds.
            String of =
                    comparison.recorded().isEmpty() ? "" : "/" + sample.trials().size();
            text.append(String.format(
                    Locale.ROOT,
                    row,
                    nameOf.apply(i),
                    number(comparison
                            .world()
                            .objective()
                            .measureOf(sample.spread(Trial::finalMerit).median())),
                    sample.count(Trial::solved) + of + " ("
                            + Math.round(100 * sample.solveRate().getLowerBound()) + "-"
                            + Math.round(100 * sample.solveRate().getUpperBound()) + "%)",
                    number(sample.spread(Trial::solvedAfter).median()),
                    sample.count(Trial::solvesMovedStart) + of,
                    sample.count(Trial::solvesUnseen) + of));
        }
        return text.toString();
    }

    static String comparison(ComparisonResults results) {
        Comparison comparison = results.comparison();
        StringBuilder text = new StringBuilder(table(results, i -> entrant(comparison, i)));
        ComparisonVerdict verdict = results.verdict().orElseThrow();
        text.append(verdict(comparison, verdict)).append('\n');
        if (!verdict.level() && pairs(comparison) > 1) {
            text.append("The p-value is corrected for the " + pairs(comparison) + " pairs that could have led.\n");
        }
        new Differences(comparison.contenders())
                .warning()
                .ifPresent(warning -> text.append(warning).append('\n'));
        if (IntStream.range(0, comparison.contenders().size())
                .anyMatch(i -> comparison.baselineOf(i).isEmpty())) {
            text.append("Random search draws genomes for " + entrant(comparison, 0)
                    + ". To test another setup against its own, name it first.\n");
        }
        for (int i = 0;
                comparison.baselines() == Comparison.Baselines.EACH
                        && i < comparison.contenders().size();
                i++) {
            text.append(entrant(comparison, i) + (results.beatsChance(i) ? " beats" : " does not clearly beat")
                    + " random search of its own kind.\n");
        }
        return text.toString();
    }

    static int pairs(Comparison comparison) {
        return comparison.contenders().size() * (comparison.contenders().size() + 1) / 2;
    }

    static String entrant(Comparison comparison, int index) {
        return index < comparison.contenders().size()
                ? comparison.contenders().get(index).name()
                : index == comparison.contenders().size()
                        ? "random search"
                        : "random search " + (comparison.contenderOf(index) + 1);
    }

    static String verdict(Comparison comparison, ComparisonVerdict verdict) {
        String first = entrant(comparison, verdict.first());
        String second = entrant(comparison, verdict.second());
        return verdict.level()
                ? "There is no winner: " + first + " and " + second + " are level."
                : first + " is ahead of " + second + " in " + Math.round(100 * verdict.share())
                        + "% of the pairs of their runs, "
                        + (verdict.beyondLuck() ? "which luck would hardly explain" : "but luck could explain that")
                        + (verdict.chance() < 0.001 ? " (p < 0.001)." : " (p = " + number(verdict.chance()) + ").");
    }

    private static String result(Setup setup, Genome genome) {
        if (!setup.playsLevelSet()) {
            return result(setup.arena().play(genome));
        }
        LevelSetResult all = LevelSetResult.of(setup, genome);
        return "mean fitness " + number(all.evaluation().fitness()) + ", solved " + all.solved() + " of "
                + all.games().size() + " levels, mean progress "
                + number(all.evaluation().progress())
                + ", mean measure " + number(all.evaluation().measure());
    }

    static String result(GameResult result) {
        return "fitness " + number(result.episode().fitness()) + ", "
                + result.outcome().name().toLowerCase(Locale.ROOT) + " after "
                + result.frames() + " frames, progress "
                + number(result.episode().progress())
                + Stream.concat(result.facts().stream(), result.bodyParts().stream())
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
