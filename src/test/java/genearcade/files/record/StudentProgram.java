package genearcade.files.record;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.Jvm;
import genearcade.files.text.FileAccess;
import genearcade.files.text.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A starter that is edited and run as a student would, in a process of its own. */
public record StudentProgram(Path file) {
    public static final String PYTHON = File.separatorChar == '/' ? "python3" : "python";

    /** The game is the arguments of score, between spaces. */
    public StudentProgram playing(String game, int runs) {
        String words = '"' + game.replace(" ", "\", \"") + '"';
        return edited("\"maze/table\", .*\"2000\"", words).edited("RUNS = 10", "RUNS = " + runs);
    }

    /** With one of the examples in the place of a Python starter's search. */
    public StudentProgram searching(String example) {
        return edited(
                "(?s)def search\\(game\\):.*?(?=\n\n# Nothing below)", read(Path.of("examples", example + ".py")));
    }

    public StudentProgram edited(String pattern, String replacement) {
        Matcher found = Pattern.compile(pattern).matcher(read(file));
        assertThat(found.find()).as(pattern).isTrue();
        FileAccess.write(file, found.replaceAll(Matcher.quoteReplacement(replacement)));
        return this;
    }

    /** What it prints, with its errors, and last its exit status. */
    public String run() {
        return output(
                file.getParent(),
                file.toString().endsWith(".py") ? PYTHON : Jvm.JAVA,
                file.getFileName().toString());
    }

    public Path records(int attempt) {
        return file.resolveSibling("records").resolve("mine-" + attempt);
    }

    public static String output(Path folder, String... command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // These runs are over before the optimising compiler has paid for itself.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8) + "exit "
                    + process.onExit().join().exitValue();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String read(Path path) {
        return TextFile.read(path).text();
    }
}
