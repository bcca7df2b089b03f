package genearcade.cli;

import genearcade.files.record.Starter;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "starter",
        description =
                "Write a short program that does random search through score, for a student to put their own algorithm in.")
final class StarterCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A new file that ends in .py for Python, or .java for Java.")
    private Path file = Path.of("");

    private final PrintWriter out;

    StarterCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        Starter starter = Starter.forFile(file);
        starter.write(file);
        out.print("Wrote " + file + ". In its folder, run: " + starter.command(file) + "\n");
    }
}
