package genearcade.files.record;

import genearcade.experiment.settings.Refusal;
import genearcade.files.text.FileAccess;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A short program that does random search through {@code score}, with a marked place for a student's own algorithm. */
public enum Starter {
    PYTHON("py"),
    JAVA("java");

    /** What stands in a starter's text for the words that start this app. */
    private static final String GAP = "\"gene-arcade\"";

    private static final boolean WINDOWS = File.separatorChar == '\\';

    public final String extension;

    Starter(String extension) {
        this.extension = extension;
    }

    public static Starter forFile(Path file) {
        return Stream.of(values())
                .filter(starter -> file.toString().endsWith("." + starter.extension))
                .findAny()
                .orElseThrow(() -> new Refusal("refusal.starter.ending").in(file));
    }

    /** Throws a {@link Refusal} if the file is there already, since it may hold a student's work. */
    public void write(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal("refusal.write.exists").in(file);
        }
        FileAccess.write(file, text(thisApp(file.toAbsolutePath().normalize().resolveSibling(""))));
    }

    /** What to type in its folder. */
    public String command(Path file) {
        String name = String.valueOf(file.getFileName());
        return (this == JAVA ? "java " : WINDOWS ? "python " : "python3 ")
                + (name.contains(" ") ? '"' + name + '"' : name);
    }

    String text(List<String> app) {
        String name = (this == JAVA ? "Starter" : "starter") + "." + extension;
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream("/assets/starters/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replace(GAP, app.stream().map(this::literal).collect(Collectors.joining(", ")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The app's program for the command line, or else this Java with these classes. */
    private static List<String> thisApp(Path folder) {
        String launcher = System.getProperty("jpackage.app-path");
        if (launcher != null) {
            return List.of(seenFrom(folder, Path.of(launcher).resolveSibling("gene-arcade" + (WINDOWS ? ".exe" : ""))));
        }
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> seenFrom(folder, Path.of(entry)))
                        .collect(Collectors.joining(File.pathSeparator)),
                "genearcade.GeneArcade");
    }

    /** Relative where it can be, so that the folder may move, and the file holds no user's name. */
    private static String seenFrom(Path folder, Path program) {
        Path whole = program.toAbsolutePath().normalize();
        return (whole.startsWith(folder) ? Path.of(".").resolve(folder.relativize(whole)) : whole).toString();
    }

    /** In ASCII, so that no editor's or compiler's encoding can spoil it. */
    private String literal(String text) {
        return (this == JAVA ? text.chars() : text.codePoints())
                .mapToObj(letter -> letter == '"' || letter == '\\'
                        ? "\\" + (char) letter
                        : letter >= ' ' && letter <= '~'
                                ? Character.toString(letter)
                                : String.format(
                                        Locale.ROOT,
                                        letter < ' ' ? "\\%03o" : letter > 0xffff ? "\\U%08x" : "\\u%04x",
                                        letter))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
