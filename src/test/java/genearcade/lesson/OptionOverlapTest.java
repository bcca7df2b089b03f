package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Call;
import genearcade.files.lesson.LessonFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionOverlapTest {
    @TempDir
    Path folder;

    @Test
    void noBuiltInLessonHasOptionsThatOverlap() {
        assertThat(LessonSource.builtIn().stream()
                        .flatMap(source -> OptionOverlap.in(LessonFolder.read(source)).stream()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en.md       | In generations 11 to 100 | Within 100    | “Within 100” is also true
            en.md       | In generations 11 to 100 | More than ten | “More than ten” is also true
            ja.md       | 第11～100世代             | 100世代以内    | “100世代以内” is also true
            zh.md       | 第 11 到 100 代           | 不超过 100 代  | “不超过 100 代” is also true
            lesson.yaml | 11..100, 101..           | 11..100, 90.. | the ranges of options 2 and 3 overlap
            """)
    void checkWarnsAndTheLessonStillOpens(String file, String right, String wrong, String warning) throws IOException {
        Path copy = LessonFolder.copy(LessonSource.of(LessonTopic.START), folder);
        Files.writeString(
                copy.resolve(file), Files.readString(copy.resolve(file)).replace(right, wrong));

        assertThat(Call.of("check", copy).out()).contains("a good lesson", "warning: in step ‘getting-out’", warning);
    }
}
