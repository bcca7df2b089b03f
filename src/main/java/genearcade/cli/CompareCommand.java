package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.export.CsvExport;
import genearcade.files.setup.SetupLoader;
import genearcade.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Run setups of one world with seeds 1 to N for the same number of games, beside random search.")
final class CompareCommand implements Runnable {
    private static final int MOST_CONTENDERS = 12;
    private static final int MOST_SEEDS = 500;

    @Parameters(arity = "1..*", paramLabel = "SETUP", description = "Built-in names such as maze/tape, or YAML files.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "Default: 20.")
    private int seeds = Comparison.USUAL_SEEDS;

    @Option(
            names = "--budget",
            paramLabel = "GAMES",
            description = "For each run. Default: 5000, and 1000 in the race.")
    private @Nullable Long budget;

    @Option(
            names = "--each-baseline",
            description = "Give every kind of genome its own random search. Default: only the first setup's.")
    private boolean eachBaseline;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each run.")
    private @Nullable Path csv;

    @Mixin
    private final SetupOptions options = new SetupOptions();

    @Mixin
    private final WorkOptions work = new WorkOptions();

    private final PrintWriter out;

    CompareCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        WorkOptions.inRange("the number of setups", names.size(), MOST_CONTENDERS);
        WorkOptions.inRange("--seeds", seeds, MOST_SEEDS);
        // Worlds are checked first, since --level and --set may make no sense for a stranger.
        Comparison.refuseOtherWorlds(names.stream().map(SetupLoader::open).toList());
        List<Setup> setups =
                names.stream().map(name -> options.open(name, null)).toList();
        long games = WorkOptions.inRange(
                "--budget",
                budget == null ? Comparison.usualBudget(setups.get(0).get(SettingKeys.WORLD)) : budget,
                WorkOptions.MOST_GAMES);
        // Only the JSON reports each run's end, so only it needs the games after a solve.
        Comparison plain = Comparison.of(setups, seeds, games, SetupLoader.unseenLevel(setups.get(0)), !work.json);
        Comparison comparison = eachBaseline ? plain.withEachBaseline() : plain;
        OutputFiles outputs = new OutputFiles().add("--csv", csv);
        for (int i = 0; i < names.size(); i++) {
            outputs.spare(names.get(i), setups.get(i));
        }
        ComparisonResults standings;
        try (TerminalProgress progress =
                new TerminalProgress("runs", ComparisonResults.none(comparison).total())) {
            standings = comparison.run(work.threads(), () -> false, soFar -> progress.stepTo(soFar.done()));
        }
        out.print(work.json ? JsonOutput.line(asJson(standings)) : TextOutput.comparison(standings));
        if (csv != null) {
            CsvExport.write(csv, standings);
        }
    }

    private static JsonNode asJson(ComparisonResults standings) {
        Comparison comparison = standings.comparison();
        ObjectNode root = JsonOutput.object()
                .put("level", comparison.contenders().get(0).get(SettingKeys.LEVEL))
                .put("seeds", comparison.seeds())
                .put("budget", comparison.budget());
        ArrayNode contenders = root.putArray("contenders");
        for (int i = 0; i < comparison.contenders().size(); i++) {
            ObjectNode entry = contenders.addObject();
            describe(entry, standings, i);
            if (comparison.eachBaseline()) {
                describe(
                        entry.putObject("baseline"),
                        standings,
                        comparison.baselineOf(i).orElseThrow());
                entry.put("beatsBaseline", standings.beatsChance(i));
            }
        }
        describe(root.putObject("baseline"), standings, comparison.contenders().size());
        ComparisonVerdict lead = standings.lead().orElseThrow();
        ObjectNode verdict = root.putObject("verdict")
                .put("winner", lead.beyondLuck() ? TextOutput.entrant(comparison, lead.first()) : null)
                .put("first", TextOutput.entrant(comparison, lead.first()))
                .put("second", TextOutput.entrant(comparison, lead.second()));
        verdict.set("share", JsonOutput.number(lead.share()));
        verdict.set("p", JsonOutput.rounded(lead.chance()));
        verdict.put("correctedForPairs", TextOutput.pairs(comparison));
        verdict.put("sentence", TextOutput.verdict(comparison, lead));
        return root;
    }

    private static void describe(ObjectNode entry, ComparisonResults standings, int entrant) {
        ContenderResults sample = standings.samples().get(entrant);
        World<?> world = standings.comparison().world();
        entry.put("setup", TextOutput.entrant(standings.comparison(), entrant));
        entry.put("solved", sample.count(Trial::solved));
        entry.putArray("solveRateInterval")
                .add(JsonOutput.rounded(sample.solveRate().getLowerBound()))
                .add(JsonOutput.rounded(sample.solveRate().getUpperBound()));
        spread(entry.putObject("measure"), sample.spread(trial -> world.measureOf(trial.finalMerit())));
        spread(entry.putObject("gamesToSolve"), sample.spread(Trial::solvedAfter));
        entry.put("solvedFromMovedStart", sample.count(Trial::solvesMovedStart))
                .put("solvedOnUnseenLevel", sample.count(Trial::solvesUnseen));
        ArrayNode runs = entry.putArray("runs");
        for (Trial trial : sample.trials()) {
            ObjectNode run = runs.addObject()
                    .put("seed", trial.seed())
                    .put("games", trial.run().games());
            run.set("solvedAt", JsonOutput.solvedAt(trial.run().solver()));
            run.set(
                    "best",
                    JsonOutput.result(
                            trial.run().setup().arena().play(trial.run().best().genome())));
        }
    }

    private static void spread(ObjectNode node, ContenderResults.Spread spread) {
        node.set("lower", JsonOutput.number(spread.lower()));
        node.set("median", JsonOutput.number(spread.median()));
        node.set("upper", JsonOutput.number(spread.upper()));
    }
}
