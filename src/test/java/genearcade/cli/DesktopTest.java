package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.text.ReleaseStamp;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a desktop and a console ask of the command line. */
class DesktopTest {
    @TempDir
    Path folder;

    @Test
    void bareFilesGoToTheWindowEvenIfOneIsGone() {
        Path lesson = Path.of("lessons", "start");
        Path gone = folder.resolve("my run.garun");
        Call call = Call.of(lesson, gone);
        assertThat(call.status()).isZero();
        assertThat(call.windows()).containsExactly(List.of(lesson, gone) + " at 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rnu", "breakout/article", "lessons --seed 3", ""})
    void aMistypedCommandOpensNothing(String line) {
        Call call = Call.line(line);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.windows()).isEmpty();
    }

    @Test
    void aNameThatIsNoPathIsExplainedOnTheScreen() {
        Call call = Call.of(folder + "/\0.garun");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.windows())
                .singleElement()
                .asString()
                .startsWith("alert: ")
                .contains("drop the file on its window");
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "open, 0"})
    void aFailedStartIsShownAfterADoubleClickButNeverHoldsUpAScript(String command, int alerts) {
        List<Throwable> shown = new ArrayList<>();
        StringWriter err = new StringWriter();
        int status = Commands.execute(
                opening -> {
                    throw new IllegalStateException("no screen");
                },
                shown::add,
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                Stream.of(command).filter(word -> !word.isEmpty()).toArray(String[]::new));
        assertThat(status).isEqualTo(1);
        assertThat(err.toString().strip()).isEqualTo("gene-arcade: no screen.");
        assertThat(shown).hasSize(alerts);
    }

    @Test
    void theVersionIsTheOneThatFilesAreStampedWith() {
        Call call = Call.of("--version");
        assertThat(call.status()).isZero();
        assertThat(call.out().strip())
                .isEqualTo("Gene Arcade " + ReleaseStamp.VERSION)
                .matches(".* \\d+\\.\\d+\\.\\d+");
    }

    @ParameterizedTest
    @CsvSource({
        "ms932, windows-31j",
        "ms936, x-mswin-936",
        "cp437, IBM437",
        "cp65001, UTF-8",
        "ANSI_X3.4-1968, UTF-8",
        ", UTF-8"
    })
    void textIsInTheTerminalsEncodingAndOtherwiseInUtf8(String terminal, Charset expected) {
        assertThat(ConsoleText.encoding(Optional.ofNullable(terminal))).isEqualTo(expected);
    }

    @Test
    void jsonIsTheSameInEveryEncodingAndCsvHasNoMark() throws IOException {
        assertThat(JsonOutput.line(JsonOutput.object().put("level", "迷路")))
                .isEqualTo("{\"level\":\"\\u8FF7\\u8DEF\"}\n");
        Call.of("run", "maze/rule", "--generations", 1, "--csv", folder.resolve("run.csv"));
        assertThat(Files.readString(folder.resolve("run.csv"))).startsWith("setup,");
    }
}
