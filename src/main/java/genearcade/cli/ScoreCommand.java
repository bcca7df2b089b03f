package genearcade.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.recorded.Standing;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.record.RecordFile;
import genearcade.files.record.RecordWriter;
import genearcade.files.setup.GenomeFile;
import genearcade.files.text.LineReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "score",
        description =
                "Play genomes for another program: one line in, one line of JSON out. The first line out describes the genes.")
final class ScoreCommand implements Runnable {
    /** Room for the longest genome, with every digit of each gene. */
    static final int LONGEST_LINE = 3_000_000;

    @Parameters(paramLabel = "SETUP", description = "A built-in name such as maze/table, or a YAML file.")
    private String name = "";

    @Option(names = "--budget", paramLabel = "GAMES", description = "Default: 5000, and 1000 in the race.")
    private @Nullable Long budget;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Keep the genomes in a new file, such as 1.garec, for the window and for compare.")
    private @Nullable Path record;

    @Mixin
    private final SetupOptions options = new SetupOptions();

    private final PrintWriter out;

    ScoreCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        Setup setup = options.openToPlay(name);
        long games = WorkOptions.inRange(
                record == null ? "--budget" : "--budget with --record",
                budget == null ? Comparison.usualBudget(setup.get(SettingKeys.WORLD)) : budget,
                record == null ? WorkOptions.MOST_GAMES : RecordFile.MOST_GAMES);
        Standing standing = new Standing(setup);
        if (!standing.hasRoomIn(games)) {
            throw new Refusal("refusal.record.no-game", setup.task().arenas().size(), games);
        }
        LineReader lines = new LineReader(System.in, LONGEST_LINE);
        try (RecordWriter writer = record == null ? null : new RecordWriter(record, setup, games)) {
            Optional<ObjectNode> answer = Optional.of(describe(setup, games));
            while (answer.isPresent() && sent(answer.get())) {
                answer = answerNext(lines, setup, games, standing, writer);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Asking for errors also flushes. There is one when the other program has gone. */
    private boolean sent(ObjectNode answer) {
        out.print(JsonOutput.line(answer));
        return !out.checkError();
    }

    /** Empty at the end of the input. A game is in the record before it is answered. */
    private static Optional<ObjectNode> answerNext(
            LineReader lines, Setup setup, long budget, Standing standing, @Nullable RecordWriter writer)
            throws IOException {
        Genome genome;
        try {
            Optional<String> line = lines.next();
            if (line.isEmpty()) {
                return Optional.empty();
            }
            if (!standing.hasRoomIn(budget)) {
                throw Refusal.because("the budget of " + budget + " games is spent");
            }
            genome = GenomeFile.parse(line.get(), setup.arena().encoding());
        } catch (Refusal refusal) {
            return Optional.of(JsonOutput.object().put("error", refusal.getMessage()));
        }
        LevelSetResult result = LevelSetResult.of(setup, genome);
        Individual played = standing.add(genome, result.evaluation());
        if (writer != null) {
            writer.add(played, standing.justImproved());
        }
        return Optional.of(JsonOutput.result(setup, result).put("games", standing.games()));
    }

    private static ObjectNode describe(Setup setup, long budget) {
        GeneSpace space = setup.space();
        ObjectNode node =
                JsonOutput.object().put("genes", space.length()).put("whole", space instanceof GeneSpace.Counted);
        if (space instanceof GeneSpace.Counted whole) {
            node.put("lowest", whole.lowest()).put("highest", whole.highest());
        } else {
            ArrayNode lowest = node.putArray("lowest");
            ArrayNode highest = node.putArray("highest");
            for (int gene = 0; gene < space.length(); gene++) {
                lowest.add(JsonOutput.number(space.min(gene)));
                highest.add(JsonOutput.number(space.max(gene)));
            }
        }
        return node.put("budget", budget)
                .put("gamesPerGenome", setup.task().arenas().size())
                .put("wonBySolving", setup.world().objective().wonBySolving());
    }
}
