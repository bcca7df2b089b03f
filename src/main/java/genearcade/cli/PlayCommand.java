package genearcade.cli;

import genearcade.evaluation.Arena;
import genearcade.evaluation.GameResult;
import genearcade.evaluation.Workers;
import genearcade.files.setup.GenomeFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play each genome of a file, and print one result a line.")
final class PlayCommand implements Runnable {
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
        Arena<?> arena = options.open(name, null).arena();
        try (Workers workers = work.workers()) {
            for (GameResult result :
                    workers.map(GenomeFile.read(genomes, arena.encoding()), genome -> arena.play(genome))) {
                out.print(work.json ? JsonOutput.line(JsonOutput.result(result)) : TextOutput.result(result) + "\n");
            }
        }
    }
}
