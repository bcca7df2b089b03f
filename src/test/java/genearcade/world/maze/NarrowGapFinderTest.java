package genearcade.world.maze;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.files.setup.BuiltInContent;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrowGapFinderTest {
    /** A straight corridor that tapers to the gap at x. */
    private static MazeLevel pinched(double x, double gap, double startX) {
        IntFunction<List<Point>> wall = side -> List.of(
                new Point(0, side * 0.1),
                new Point(x - 0.01, side * 0.1),
                new Point(x, side * gap / 2),
                new Point(x + 0.01, side * 0.1),
                new Point(1, side * 0.1));
        return new MazeLevel(wall.apply(1), wall.apply(-1), new Point(startX, 0), 0);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.039, 0.1, true",
        "0.5, 0.01, -0.06, true",
        "0.5, 0.041, 0.1, false",
        // Behind the start, and so near the exit that the car's nose reaches it.
        "0.2, 0.01, 0.4, false",
        "0.98, 0.039, 0.1, false"
    })
    void onlyAGapThatShutsTheCarOffIsReported(double x, double gap, double startX, boolean blocked) {
        Optional<Point> found = NarrowGapFinder.blocking(pinched(x, gap, startX));
        assertThat(found.isPresent()).isEqualTo(blocked);
        found.ifPresent(place -> assertThat(place.distanceTo(x, 0)).isLessThan(MazeGame.WIDTH));
    }

    @Test
    void noBuiltInMazeHasOne() {
        assertThat(BuiltInContent.levelNames(WorldKind.MAZE))
                .allSatisfy(
                        name -> assertThat(Levels.builtIn(WorldKind.MAZE, name).warning())
                                .isEmpty());
    }
}
