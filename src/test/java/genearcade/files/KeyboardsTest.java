package genearcade.files;

import genearcade.evolution.genome.IntGenome;
import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Domain;
import genearcade.experiment.Keys;
import genearcade.experiment.Runs;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.lesson.Topic;
import genearcade.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Japanese and Chinese keyboards, and word processors, put where ASCII is expected. */
class KeyboardsTest {
    @TempDir
    Path folder;

    private static String wide(String text) {
        return Pattern.compile("[0-9.,:-]")
                .matcher(text)
                .replaceAll(found -> String.valueOf((char) (found.group().charAt(0) - '!' + '！')));
    }

    @ParameterizedTest
    @CsvSource({"BREAKOUT, towers.txt", "PLATFORMER, meadow.txt", "MAZE, room.yaml", "RACE, oval.csv"})
    void aLevelIsTheSameInFullWidthOrWithOtherSpaces(WorldKind world, String name) throws IOException {
        Path clean = Path.of("lessons", world.key(), "levels", name);
        String text = Files.readString(clean);
        LevelFormat format = LevelFormat.of(world);
        for (String typed : List.of(
                wide(text), text.replace(" ", "\u00A0").replace("\n", "\u00A0\n"), text.replace(" ", "\u3000"))) {
            Document opened =
                    Document.open(Files.writeString(folder.resolve(name), typed), Runs.ONE_THREAD, share -> {});
            assertThat(format.write(((Document.OfLevel) opened).level())).isEqualTo(format.write(format.read(clean)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "population: ５０",
                "population:\u00A050",
                "population\u00A0: 50\u00A0",
                "population：５０",
                "population:\u300050\u3000# mine"
            })
    void aSetupTakesThemAroundAKey(String line) throws IOException {
        Path file = Files.writeString(
                folder.resolve("setup.yaml"), "world: maze\n\u00A0\n" + line + "\ndescription: 注:\u3000１、２\n");
        Setup setup = Setups.open(file.toString());
        assertThat(setup.get(Keys.POPULATION)).isEqualTo(50);
        assertThat(setup.get(Keys.DESCRIPTION)).isEqualTo("注:\u3000１、２");
    }

    @Test
    void aFieldOrAGenomeTakesThem() throws IOException {
        assertThat(new Domain.Whole(-9, 99).parse("ー３\u00A0")).contains(-3);
        assertThat(new Domain.Whole(0, 999).parse("10²")).isEmpty();
        assertThat(new Domain.Real(-1, 1).parse("－０．２５")).contains(-0.25);
        assertThat(new Domain.Actions().parse("［１、２］")).contains(List.of(1, 2));
        assertThat(GenomeFile.read(
                        Files.writeString(folder.resolve("genes.txt"), "１，０\u3000－１"),
                        Setups.open("breakout/article").arena().encoding()))
                .containsExactly(IntGenome.of(1, 0, -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u00A0", "\u3000"})
    void aLessonIsTheSameWithOtherSpacesAndFullWidthNumbers(String space) throws IOException {
        Path copy = LessonFolder.copy(Topic.MAZE, folder);
        Path steps = copy.resolve("lesson.yaml");
        Files.writeString(
                steps,
                Pattern.compile("[0-9.]+")
                        .matcher(Files.readString(steps).replace(" ", space))
                        .replaceAll(number -> wide(number.group())));
        Path text = copy.resolve("en.md");
        Files.writeString(
                text,
                Files.readString(text)
                        .replaceAll("(?m)^(#+|-) ([\\w-]+:) ", "$1 $2" + space)
                        .replaceAll("(?m)^(#+|-) ", "$1" + space)
                        .replace("\n\n", "\n" + space + "\n"));
        assertThat(LessonFolder.read(copy).script(Language.ENGLISH))
                .isEqualTo(LessonFolder.builtIn(Topic.MAZE).script(Language.ENGLISH));
    }
}
