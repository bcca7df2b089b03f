package genearcade.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text for a terminal is in the terminal's encoding, which on Windows is seldom UTF-8. Results for a file or a pipe are in UTF-8. */
public final class ConsoleText {
    private ConsoleText() {}

    /** Present when both standard input and standard output are a terminal. */
    public static Optional<Console> terminal() {
        // Java 22 to 24 would otherwise have a console even in a pipe.
        System.setProperty("jdk.console", "java.base");
        return Optional.ofNullable(System.console());
    }

    public static PrintWriter out() {
        return new PrintWriter(
                System.out,
                false,
                encoding(terminal().map(console -> console.charset().name())));
    }

    /** It is often on the terminal when the results are not. Java 19 renamed the property. */
    public static PrintWriter err() {
        return new PrintWriter(
                System.err,
                true,
                encoding(Optional.ofNullable(
                        System.getProperty("stderr.encoding", System.getProperty("sun.stderr.encoding")))));
    }

    /** ASCII is what Java reports where no locale is set. Java 17 does not know Windows's name for UTF-8. */
    static Charset encoding(Optional<String> ofTerminal) {
        return ofTerminal
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .filter(charset -> !charset.equals(StandardCharsets.US_ASCII))
                .orElse(StandardCharsets.UTF_8);
    }
}
