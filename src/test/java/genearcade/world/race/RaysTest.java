package genearcade.world.race;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaysTest {
    @ParameterizedTest
    @CsvSource({"400, 0", "2000, 0", "2000, 0.8", "6000, 0.4"})
    void skippingGatesChangesNoDistance(int count, double unevenness) {
        Track track = new Track(IntStream.range(0, count)
                .mapToDouble(i -> 2 * Math.PI * i / count)
                .map(angle -> angle + unevenness * Math.sin(60 * angle) / 60)
                .mapToObj(angle -> new TrackPoint(
                        new Point(
                                (40 + 6 * Math.sin(5 * angle)) * Math.cos(angle),
                                (40 + 6 * Math.sin(5 * angle)) * Math.sin(angle)),
                        3,
                        4))
                .toList());
        LineSegment2D[] gates = IntStream.range(0, count).mapToObj(track::gate).toArray(LineSegment2D[]::new);
        Rays skipping = new Rays(gates, track.length());
        Rays walking = new Rays(gates, Double.POSITIVE_INFINITY);
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 20_000; round++) {
            int section = random.nextInt(count);
            double across = random.nextDouble(0.1, 0.9);
            Point from = LineSegment2D.between(
                            gates[section].at(across), track.gate(section + 1).at(across))
                    .at(0.5);
            double angle = random.nextDouble(2 * Math.PI);
            assertThat(skipping.distance(section, from.x(), from.y(), Math.cos(angle), Math.sin(angle)))
                    .isPositive()
                    .isEqualTo(walking.distance(section, from.x(), from.y(), Math.cos(angle), Math.sin(angle)));
        }
    }

    @Test
    void aRayMeetsTheNearestOfAllTheWalls() {
        Track track = (Track) Levels.builtIn(WorldKind.RACE, "twisty");
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 5_000; round++) {
            Section road = track.section(random.nextInt(track.sections()));
            double across = random.nextDouble(0.1, 0.9);
            Point from = LineSegment2D.between(
                            road.back().at(across), road.front().at(across))
                    .at(0.5);
            double angle = random.nextDouble(2 * Math.PI);
            double dx = Math.cos(angle);
            double dy = Math.sin(angle);

            assertThat(track.rayDistance(road.index(), from.x(), from.y(), dx, dy))
                    .isEqualTo(IntStream.range(0, track.sections())
                            .mapToObj(track::section)
                            .flatMap(section -> Stream.of(section.reach().walls))
                            .mapToDouble(wall -> wall.rayDistance(from.x(), from.y(), dx, dy))
                            .min()
                            .orElseThrow());
        }
    }
}
