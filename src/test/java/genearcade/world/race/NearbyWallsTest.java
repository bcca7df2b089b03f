package genearcade.world.race;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearbyWallsTest {
    @ParameterizedTest
    @ValueSource(strings = {"twisty", "harbour", "bottlenecks"})
    void aCarThatIsClearTouchesNoWallAndMostCarsAre(String name) {
        Track track = (Track) Levels.builtIn(WorldKind.RACE, name);
        SplittableRandom random = new SplittableRandom(1);
        int clear = 0;
        for (int round = 0; round < 20_000; round++) {
            Section road = track.section(random.nextInt(track.sections()));
            double across = random.nextDouble();
            Point car = LineSegment2D.between(
                            road.back().at(across), road.front().at(across))
                    .at(random.nextDouble());
            if (road.reach().clear(car.x(), car.y())) {
                clear++;
                for (LineSegment2D wall : road.reach().walls) {
                    assertThat(wall.nearestTo(car.x(), car.y()).distanceTo(car)).isGreaterThan(RaceGame.RADIUS);
                }
            }
        }
        assertThat(clear).isGreaterThan(10_000);
    }
}
