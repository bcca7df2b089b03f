package genearcade.world.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.geometry.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class RouteTest {

    @Test
    void progressGoesAlongTheCorridorAndNotThroughWalls() {
        // A U whose exit is 0.4 from the start as the crow flies, and about 4 along the way.
        MazeLevel level = new MazeLevel(
                List.of(new Point(0, 0.1), new Point(2, 0.1), new Point(2, 0.3), new Point(0, 0.3)),
                List.of(new Point(0, -0.1), new Point(2.2, -0.1), new Point(2.2, 0.5), new Point(0, 0.5)),
                new Point(0.1, 0),
                0);
        assertThat(level.route().shareCovered(0.1, 0.05)).isCloseTo(0, within(0.01));
        assertThat(level.route().shareCovered(1.1, 0)).isCloseTo(1 / 4.1, within(0.01));
        assertThat(level.route().shareCovered(1, 0.4)).isCloseTo(1 - 1 / 4.1, within(0.01));
        assertThat(level.route().shareCovered(1, 0.2)).isZero();
    }

    @Test
    void theArticlesCarStartsOutsideTheMouthWithNoProgress() {
        MazeLevel corridor = (MazeLevel) Levels.builtIn(WorldKind.MAZE, "corridor");
        assertThat(corridor.route().shareCovered(-0.95, 0.1)).isZero();
        assertThat(corridor.route().shareCovered(0, 0.07)).isCloseTo(0.95 / 1.85, within(0.01));
    }
}
