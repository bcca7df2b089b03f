package genearcade.world.maze;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallsTest {
    @ParameterizedTest
    @ValueSource(strings = {"s-bend", "room", "labyrinth"})
    void bothShortcutsGiveJustWhatLookingAtEverySegmentDoes(String name) {
        MazeLevel level = (MazeLevel) Levels.builtIn(WorldKind.MAZE, name);
        List<LineSegment2D> all = Stream.of(level.left(), level.right())
                .flatMap(wall -> IntStream.range(1, wall.size())
                        .mapToObj(i -> LineSegment2D.between(wall.get(i - 1), wall.get(i))))
                .toList();
        WallIndex index = new WallIndex(level.walls());
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 30_000; round++) {
            Point corner = level.left().get(random.nextInt(level.left().size()));
            // Every third ray runs along an axis and through a corner, where two segments tie.
            boolean exact = round % 3 == 0;
            double angle = random.nextDouble(2 * Math.PI);
            double dx = exact ? Math.signum(Math.cos(angle)) : Math.cos(angle);
            double dy = exact ? 0 : Math.sin(angle);
            double x = corner.x() + random.nextDouble(-0.3, 0.3);
            double y = corner.y() + (exact ? 0 : random.nextDouble(-0.3, 0.3));
            assertThat(level.walls().rayDistance(x, y, RayDirection.of(dx, dy), 3))
                    .isEqualTo(index.around(x, y).rayDistance(x, y, RayDirection.of(dx, dy), 3))
                    .isEqualTo(all.stream()
                            .mapToDouble(wall -> wall.rayDistance(x, y, dx, dy))
                            .reduce(3, Math::min));
            assertThat(level.walls().touchCar(x, y, dx, dy))
                    .isEqualTo(index.around(x, y).touchCar(x, y, dx, dy))
                    .isEqualTo(all.stream()
                            .anyMatch(wall -> wall.touches(x, y, dx, dy, MazeGame.LENGTH / 2, MazeGame.WIDTH / 2)));
        }
    }
}
