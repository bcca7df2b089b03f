package genearcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureGuideTest {
    /** A class, with or without its package, or a package that is named with its layer. */
    private static final Pattern NAME = Pattern.compile(
            "`((?:[a-z]+\\.)*[A-Z][a-z]\\w+|(?:evolution|world|experiment|lesson|files|cli|ui)(?:\\.[a-z]+)+)`");

    private static final List<String> NOT_FILES = List.of("StrictMath", "LineChart");

    @Test
    void everyClassAndPackageThatItNamesIsThere() throws IOException {
        List<String> paths;
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            paths = files.map(file -> file.toString().replace(".java", "").replaceAll("[/\\\\]", "."))
                    .toList();
        }
        assertThat(NAME.matcher(Files.readString(Path.of("docs", "architecture.md"))
                                + Files.readString(Path.of("docs", "files.md")))
                        .results()
                        .map(match -> match.group(1))
                        .filter(name -> !NOT_FILES.contains(name)))
                .isNotEmpty()
                .allMatch(name -> paths.stream().anyMatch(path -> path.endsWith("." + name)));
    }
}
