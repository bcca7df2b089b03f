package genearcade.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/** A test that prints a table of docs/models.md, and fails if a claim does not hold or the page has gone stale. */
abstract class Measurements {
    final SoftAssertions claims = new SoftAssertions();
    private final StringBuilder table = new StringBuilder();

    void head(String first, Object... columns) {
        row(first, columns);
        table.append("|---".repeat(columns.length + 1)).append("|\n");
    }

    void row(String first, Object... cells) {
        table.append("| ")
                .append(first)
                .append(Stream.of(cells).map(Object::toString).collect(Collectors.joining(" | ", " | ", " |\n")));
    }

    static String format(String pattern, double value) {
        return String.format(Locale.ROOT, pattern, value);
    }

    void publish() throws IOException {
        System.out.println(table);
        claims.assertThat(Files.readString(Path.of("docs", "models.md")).contains(table))
                .as("docs/models.md holds this table")
                .isTrue();
        claims.assertAll();
    }
}
