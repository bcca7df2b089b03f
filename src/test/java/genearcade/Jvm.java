package genearcade;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The Java that runs the tests, for work in a process of its own. */
public final class Jvm {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jvm() {}

    /** The command that runs a class of the tests. */
    public static String[] command(List<String> options, Class<?> main, String... arguments) {
        return Stream.of(
                        List.of(JAVA, "-cp", System.getProperty("java.class.path")),
                        options,
                        List.of(main.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }
}
