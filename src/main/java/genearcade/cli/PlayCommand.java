package genearcade.cli;

import genearcade.evaluation.GameResult;
import genearcade.evaluation.Workers;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.GenomeFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play each genome of a file on each level, and print one result a line.")
final class PlayCommand implements Runnable {
    /** Many genomes on many levels make more lines than memory holds. */
    private static final int GAMES_AT_ONCE = 10_000;

    @Parameters(paramLabel = "SETUP", description = "A built-in name such as breakout/article, or a YAML file.")
    private String name = "";

    @Option(
            names = "--genomes",
            required = true,
            paramLabel = "FILE",
            description = "One genome a line, its genes separated by commas or spaces.")
    private Path genomes = Path.of("");

    @Mixin
    private final SetupOptions options = new SetupOptions();

    @Mixin
    private final WorkOptions work = new WorkOptions();

    private final PrintWriter out;

    PlayCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        Setup setup = options.openToPlay(name);
        List<Genome> all = GenomeFile.read(genomes, setup.arena().encoding());
        List<Integer> levels =
                IntStream.range(0, setup.levelNames().size()).boxed().toList();
        int atOnce = Math.max(1, GAMES_AT_ONCE / levels.size());
        try (Workers workers = work.workers()) {
            for (int first = 0; first < all.size(); first += atOnce) {
                List<Supplier<String>> games = all.subList(first, Math.min(all.size(), first + atOnce)).stream()
                        .flatMap(genome ->
                                levels.stream().<Supplier<String>>map(level -> () -> line(setup, level, genome)))
                        .toList();
                workers.map(games, Supplier::get).forEach(out::print);
            }
        }
    }

    private String line(Setup setup, int level, Genome genome) {
        GameResult result = setup.task().arenas().get(level).play(genome);
        if (!setup.playsLevelSet()) {
            return work.json ? JsonOutput.line(JsonOutput.result(result)) : TextOutput.result(result) + "\n";
        }
        String levelName = setup.levelNames().get(level);
        return work.json
                ? JsonOutput.line(JsonOutput.result(levelName, result))
                : levelName + ": " + TextOutput.result(result) + "\n";
    }
}
