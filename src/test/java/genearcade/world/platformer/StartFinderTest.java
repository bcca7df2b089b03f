package genearcade.world.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.files.level.LevelFormat;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartFinderTest {
    private static final int COLUMNS = 24;

    /** Each row is padded with its last tile, and may be led by how many there are of it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a cave with a hole in its roof   | 2:- #-----# 6:#- X       | 1 | 8
            a cave with a thick wall         | 2:- ###----# 6:###- X    | 3 | 8
            a cave under a tall sky          | 8:- # 3:#- X             | 1 | 11
            a shaft too deep to jump out of  | 2:- 5:-#- X              | 2 | 6
            a shaft that can be jumped from  | 2:- 4:-#- X              | 0 | 5
            a hollow under the ground        | 3:- X 2:--X X            | 2 | 2
            a plateau                        | 2:- 6:XXX- X             | 0 | 1
            a plateau with bricks beside it  | 2:- XXX--#####- 3:XXX- X | 0 | 1
            ground with a tunnel under it    | 2:- ----#- 3:- X 2:XX- X | 0 | 5
            a wall further on                | 2:- 6:------------#- X   | 0 | 7
            a roof with an enemy at its left | - g- # 4:#- X            | 0 | 1
            a roof with a platform there     | 2:%- # 4:#- X            | 0 | 1
            an enemy where the floor begins  | 2:- # 3:#- #g- X         | 2 | 6
            """)
    void anUnmarkedStartIsOnOpenFloorAndSurvivesSaving(String what, String sketch, int column, int row) {
        PlatformerLevel level = Levels.platformer(
                Stream.of(sketch.split(" ")).flatMap(StartFinderTest::rows).toArray(String[]::new));
        assertThat(level.start()).as(what).isEqualTo(new PlatformerLevel.Cell(column, row));
        assertThat(Levels.platformer(LevelFormat.of(WorldKind.PLATFORMER).write(level))
                        .start())
                .isEqualTo(level.start());
    }

    private static Stream<String> rows(String sketch) {
        int colon = sketch.indexOf(':');
        String tiles = sketch.substring(colon + 1);
        return Collections.nCopies(
                colon < 0 ? 1 : Integer.parseInt(sketch.substring(0, colon)),
                tiles + tiles.substring(tiles.length() - 1).repeat(COLUMNS - tiles.length()))
                .stream();
    }
}
