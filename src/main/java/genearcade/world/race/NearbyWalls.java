package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The walls that a car in one section could touch, and a quick way to see that it touches none. */
final class NearbyWalls {
    /** Left and right in turn, in the order of the track. */
    final LineSegment2D[] walls;

    private final double acrossX;
    private final double acrossY;

    /** Measured across the road, the strip in which a car's centre is clear of them all. */
    private final double clearFrom;

    private final double clearTo;

    NearbyWalls(LineSegment2D gate, LineSegment2D[] walls) {
        this.walls = walls;
        double width = gate.at(0).distanceTo(gate.at(1));
        acrossX = (gate.x2() - gate.x1()) / width;
        acrossY = (gate.y2() - gate.y1()) / width;
        clearFrom = ends(0).max().orElseThrow() + RaceGame.RADIUS + 1e-7;
        clearTo = ends(1).min().orElseThrow() - RaceGame.RADIUS - 1e-7;
    }

    private DoubleStream ends(int side) {
        return IntStream.range(0, walls.length / 2)
                .mapToObj(i -> walls[2 * i + side])
                .flatMapToDouble(wall -> DoubleStream.of(across(wall.x1(), wall.y1()), across(wall.x2(), wall.y2())));
    }

    private double across(double x, double y) {
        return x * acrossX + y * acrossY;
    }

    boolean clear(double x, double y) {
        double across = across(x, y);
        return across > clearFrom && across < clearTo;
    }
}
