package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.level.LevelFormat;
import genearcade.world.race.RaceGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherPeoplesFilesTest {
    private static final Path CASES = Path.of("src", "test", "resources", "cases", "files");

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static JsonNode best(String setup, Path level) {
        return Call.of("run", setup, "--level", level, "--set", "population=12", "--generations", 1, "--json")
                .json()
                .get("best");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boxed-start.txt  | start: column 3, row 6 from the top
            roof-start.txt   | start: column 2, row 7 from the top
            path-marks.txt   | x, which marks a player's path, is air
            narrow-side.csv  | a good race level
            plain-header.csv | a good race level
            """)
    void checkOpensItAndSaysWhatItFound(String file, String found) {
        assertThat(Call.of("check", CASES.resolve(file)).out()).contains(found);
    }

    @Test
    void holdingRightDoesNotWinOverACavesRoof() {
        Call play = Call.of(
                "play",
                "platformer/tape",
                "--level",
                CASES.resolve("roof-start.txt"),
                "--genomes",
                CASES.resolve("hold-right.txt"),
                "--json");
        assertThat(play.json().get("outcome").asText()).isEqualTo("timeout");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,left_width,right_width",
                "X (m),Y (m),Width left (m),Width right (m)",
                "x,y,left,right",
                "ｘ，ｙ，左幅，右幅"
            })
    void aHeaderInPlainWordsSaysWhichSideIsWhich(String header) throws IOException {
        String points = Files.readString(CASES.resolve("plain-header.csv")).replaceFirst(".*", "");
        assertThat(best("race/rule", write("plain.csv", header + points.replace(",4,4", ",3,6"))))
                .isEqualTo(best("race/rule", write("bare.csv", points.replace(",4,4", ",6,3"))));
    }

    @Test
    void aCarStartsClearOfTheWallWhereTheCentreLineRunsAlongIt() throws IOException {
        Path track = write(
                "edge.csv",
                Files.readString(CASES.resolve("narrow-side.csv"))
                        .replace("50.00,0.00,6,6", "50.00,0.00,0,12")
                        .replace("-50.00,0.00,0,12", "-50.00,0.00,6,6"));
        RaceGame game = (RaceGame) LevelFormat.of(WorldKind.RACE).read(track).newGame();
        assertThat(game.x()).isCloseTo(44, within(0.01));
    }

    @Test
    void aFolderWithNothingToOpenIsToldWhatItLacks() {
        Call call = Call.of("check", folder);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("this folder holds no hand-ins, no records and no lesson.yaml");
    }

    @Test
    void aFileOfAnotherKindIsToldWhatIsRead() throws IOException {
        for (Path file : List.of(
                CASES.resolve("circuit.geojson"),
                CASES.resolve("ride.gpx"),
                CASES.resolve("grid-maze.txt"),
                write("marks.csv", "name,mark\nAoi,5\n"),
                write("notes.md", "# Notes\n"),
                Files.write(folder.resolve("book.xlsx"), new byte[] {'P', 'K', 3, 4, 0, -100}))) {
            for (String command : List.of(
                    "check",
                    "open",
                    "run",
                    "compare",
                    "run maze/rule --level",
                    "run race/rule --level",
                    "run platformer/rule --level",
                    "run breakout/rule --level")) {
                Call call = Call.of(Stream.concat(Stream.of(command.split(" ")), Stream.of(file))
                        .toArray());
                assertThat(call.status()).isEqualTo(2);
                assertThat(call.err())
                        .as(command)
                        .contains(
                                file.getFileName() + ": Gene Arcade does not read this kind of file. It reads setups");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run src/test/resources/saved-runs/format-1/rule.garun                   | run --resume
            run maze/rule --level src/test/resources/saved-runs/format-1/rule.garun | run --resume
            run lessons/maze/levels/room.yaml                                       | run maze/article --level
            run platformer/rule --level lessons/race/levels/oval.csv                | this is a race level
            run maze/rule --level lessons/maze/setups/rule.yaml                     | this is a setup, not a level
            run lessons/maze                                                        | this is a lesson
            """)
    void oneOfOurFilesInTheWrongPlaceIsToldTheRightOne(String line, String advice) {
        assertThat(Call.line(line).err()).contains(advice);
    }

    @Test
    void anEmptyFileIsCalledEmpty() throws IOException {
        assertThat(Call.of("check", write("mine.yaml", "\n")).err()).contains("the file is empty");
    }

    @Test
    void checkWarnsOfAGapThatTheCarCannotPassAndTheLevelStillRuns() throws IOException {
        Path maze = write(
                "gap.yaml",
                "left: [[0, 0.1], [0.5, 0.1], [0.5, 0.01], [0.6, 0.1], [1, 0.1]]\nright: [[0, -0.02], [1, -0.02]]\nstart: {x: 0.1, y: 0.04, heading: 0}");
        Call check = Call.of("check", maze, write("setup.yaml", "world: maze\nlevel: gap.yaml"));
        assertThat(check.status()).isZero();
        assertThat(check.out())
                .doesNotContain("good")
                .containsSubsequence(
                        "a maze level", "widen the gap near (0.51, 0.01)", "a maze setup", "widen the gap");
        assertThat(best("maze/rule", maze).get("outcome").asText()).isNotEqualTo("solved");
    }

    @Test
    void fullWidthNumbersOnTheCommandLineGiveTheSameRun() {
        assertThat(Call.line(
                                "run maze/tape --seed ７ --generations ＋２ --threads ＋１ --set population＝１０ --set mutation-rate=０。０５ --json")
                        .json())
                .isEqualTo(Call.line(
                                "run maze/tape --seed 7 --generations 2 --set population=10 --set mutation-rate=0.05 --json")
                        .json());
    }
}
