package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.experiment.Comparison;
import genearcade.experiment.Keys;
import genearcade.experiment.Lead;
import genearcade.experiment.Sample;
import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
import genearcade.experiment.Trial;
import genearcade.files.Setups;
import genearcade.files.Spreadsheets;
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
        Comparison.refuseOtherWorlds(names.stream().map(Setups::open).toList());
        List<Setup> setups =
                names.stream().map(name -> options.open(name, null)).toList();
        long games = WorkOptions.inRange(
                "--budget",
                budget == null ? Comparison.usualBudget(setups.get(0).get(Keys.WORLD)) : budget,
                WorkOptions.MOST_GAMES);
        // Only the JSON reports each run's end, so only it needs the games after a solve.
        Comparison comparison = Comparison.of(setups, seeds, games, Setups.unseenLevel(setups.get(0)), !work.json);
        Outputs outputs = new Outputs().add("--csv", csv);
        for (int i = 0; i < names.size(); i++) {
            outputs.spare(names.get(i), setups.get(i));
        }
        Standings standings;
        try (TerminalProgress progress =
                new TerminalProgress("runs", Standings.none(comparison).total())) {
            standings = comparison.run(work.threads(), () -> false, soFar -> progress.stepTo(soFar.done()));
        }
        out.print(work.json ? Json.line(asJson(standings)) : Prose.comparison(standings));
        if (csv != null) {
            Spreadsheets.write(csv, standings);
        }
    }

    private static JsonNode asJson(Standings standings) {
        Comparison comparison = standings.comparison();
        ObjectNode root = Json.object()
                .put("level", comparison.contenders().get(0).get(Keys.LEVEL))
                .put("seeds", comparison.seeds())
                .put("budget", comparison.budget());
        ArrayNode contenders = root.putArray("contenders");
        for (int i = 0; i < standings.samples().size(); i++) {
            ObjectNode entry = i < comparison.contenders().size() ? contenders.addObject() : root.putObject("baseline");
            describe(
                    entry.put("setup", Prose.entrant(comparison, i)),
                    standings.samples().get(i),
                    comparison.world());
        }
        Lead lead = standings.lead().orElseThrow();
        ObjectNode verdict = root.putObject("verdict")
                .put("winner", lead.beyondLuck() ? Prose.entrant(comparison, lead.first()) : null)
                .put("first", Prose.entrant(comparison, lead.first()))
                .put("second", Prose.entrant(comparison, lead.second()));
        verdict.set("share", Json.number(lead.share()));
        verdict.set("p", Json.rounded(lead.chance()));
        verdict.put("sentence", Prose.verdict(comparison, lead));
        return root;
    }

    private static void describe(ObjectNode entry, Sample sample, World<?> world) {
        entry.put("solved", sample.count(Trial::solved));
        entry.putArray("solveRateInterval")
                .add(Json.rounded(sample.solveRate().getLowerBound()))
                .add(Json.rounded(sample.solveRate().getUpperBound()));
        spread(entry.putObject("measure"), sample.spread(trial -> world.measureOf(trial.finalMerit())));
        spread(entry.putObject("gamesToSolve"), sample.spread(Trial::solvedAfter));
        entry.put("solvedFromMovedStart", sample.count(Trial::solvesMovedStart))
                .put("solvedOnUnseenLevel", sample.count(Trial::solvesUnseen));
        ArrayNode runs = entry.putArray("runs");
        for (Trial trial : sample.trials()) {
            ObjectNode run = runs.addObject()
                    .put("seed", trial.seed())
                    .put("games", trial.run().games());
            run.set("solvedAt", Json.solvedAt(trial.run().solver()));
            run.set(
                    "best",
                    Json.result(
                            trial.run().setup().arena().play(trial.run().best().genome())));
        }
    }

    private static void spread(ObjectNode node, Sample.Spread spread) {
        node.set("lower", Json.number(spread.lower()));
        node.set("median", Json.number(spread.median()));
        node.set("upper", Json.number(spread.upper()));
    }
}
