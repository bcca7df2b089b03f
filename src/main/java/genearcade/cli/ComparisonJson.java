package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Differences;
import genearcade.experiment.compare.RecordVerdicts;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.Settings;
import genearcade.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The JSON of a comparison, and the parts that a sweep's and an ablation's share with it. */
final class ComparisonJson {
    private ComparisonJson() {}

    static JsonNode of(ComparisonResults results) {
        Comparison comparison = results.comparison();
        ObjectNode root = head(comparison);
        ArrayNode contenders = root.putArray("contenders");
        for (int i = 0; i < comparison.contenders().size(); i++) {
            ObjectNode entry = contenders.addObject();
            describe(entry, results, i);
            if (comparison.baselines() == Comparison.Baselines.EACH) {
                describe(
                        entry.putObject("baseline"),
                        results,
                        comparison.baselineOf(i).orElseThrow());
                entry.put("beatsBaseline", results.beatsChance(i));
            }
        }
        describe(root.putObject("baseline"), results, comparison.contenders().size());
        new Differences(comparison.contenders())
                .all().stream().map(Setting::key).forEach(root.putArray("differences")::add);
        ComparisonVerdict verdict = results.verdict().orElseThrow();
        ObjectNode node = root.putObject("verdict")
                .put("winner", verdict.beyondLuck() ? TextOutput.entrant(comparison, verdict.first()) : null)
                .put("first", TextOutput.entrant(comparison, verdict.first()))
                .put("second", TextOutput.entrant(comparison, verdict.second()));
        node.set("share", JsonOutput.number(verdict.share()));
        node.set("p", JsonOutput.rounded(verdict.chance()));
        node.put("correctedForPairs", TextOutput.pairs(comparison));
        node.put("sentence", TextOutput.verdict(comparison, verdict));
        return root;
    }

    static ObjectNode head(Comparison comparison) {
        return JsonOutput.object()
                .put("level", comparison.contenders().get(0).levelsName())
                .put("seeds", comparison.seeds())
                .put("firstSeed", comparison.firstSeed())
                .put("budget", comparison.budget());
    }

    /** Some of the settings, with their values as {@code --set} takes them. */
    static ObjectNode settings(Settings all, List<Setting<?>> some) {
        ObjectNode node = JsonOutput.object();
        for (Setting<?> setting : some) {
            Object value = all.get(setting);
            node.set(
                    setting.key(),
                    value instanceof Number number
                            ? JsonOutput.number(number)
                            : value instanceof Boolean on ? node.booleanNode(on) : node.textNode(all.text(setting)));
        }
        return node;
    }

    static void describe(ObjectNode entry, ComparisonResults results, int entrant) {
        ContenderResults sample = results.samples().get(entrant);
        World<?> world = results.comparison().world();
        entry.put("setup", TextOutput.entrant(results.comparison(), entrant));
        entry.put("solved", sample.count(Trial::solved));
        entry.putArray("solveRateInterval")
                .add(JsonOutput.rounded(sample.solveRate().getLowerBound()))
                .add(JsonOutput.rounded(sample.solveRate().getUpperBound()));
        spread(
                entry.putObject("measure"),
                sample.spread(trial -> world.objective().measureOf(trial.finalMerit())));
        spread(entry.putObject("gamesToSolve"), sample.spread(Trial::solvedAfter));
        entry.put("solvedFromMovedStart", sample.count(Trial::solvesMovedStart))
                .put("solvedOnUnseenLevel", sample.count(Trial::solvesUnseen));
        Optional<RecordedContender> recorded = results.comparison().recordedAs(entrant);
        recorded.ifPresent(own -> {
            RecordVerdicts verdicts = RecordVerdicts.of(results, entrant);
            Function<Integer, String> name = other -> TextOutput.entrant(results.comparison(), other);
            verdicts.beaten().stream().map(name).forEach(entry.putArray("beats")::add);
            verdicts.lostTo().stream().map(name).forEach(entry.putArray("losesTo")::add);
            entry.put("cutShort", results.cutShort(entrant)).put("repeats", own.repeats());
            own.leftOut().forEach(entry.putArray("leftOut")::add);
        });
        ArrayNode runs = entry.putArray("runs");
        for (Trial trial : sample.trials()) {
            Trial.Ending ending = trial.ending().orElseThrow();
            ObjectNode run = runs.addObject().put("seed", trial.seed()).put("games", ending.games());
            run.set("solvedAt", JsonOutput.solvedAt(ending.solver()));
            recorded.ifPresent(own -> {
                run.put("record", own.runs().get(trial.seed() - 1).name());
                if (run.get("solvedAt") instanceof ObjectNode solved) {
                    solved.putNull("generation");
                }
            });
            run.set("best", JsonOutput.result(trial.setup(), ending.best().genome()));
        }
    }

    private static void spread(ObjectNode node, ContenderResults.Spread spread) {
        node.set("lower", JsonOutput.number(spread.lower()));
        node.set("median", JsonOutput.number(spread.median()));
        node.set("upper", JsonOutput.number(spread.upper()));
    }
}
