package genearcade;

import genearcade.cli.Commands;
import genearcade.ui.window.ArcadeApplication;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The entry point. It does not extend JavaFX's Application, so that it runs from a plain jar and the commands need no display. */
public final class GeneArcade {
    private GeneArcade() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        // A lambda, and not a method reference, so that only opening the window loads JavaFX.
        System.exit(Commands.execute(opening -> ArcadeApplication.open(opening), out, err, arguments));
    }
}
