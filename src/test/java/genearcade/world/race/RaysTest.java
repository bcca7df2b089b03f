package genearcade.world.race;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
        IntFunction<LineSegment2D[]> wall = side -> IntStream.range(0, count)
                .mapToObj(i -> LineSegment2D.between(
                        gates[i].at(side), track.gate(i + 1).at(side)))
                .toArray(LineSegment2D[]::new);
        Rays skipping = new Rays(gates, wall.apply(0), wall.apply(1), track.length());
        Rays walking = new Rays(gates, wall.apply(0), wall.apply(1), Double.POSITIVE_INFINITY);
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
}
