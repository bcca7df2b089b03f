package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The walls that a car in one section could touch, and a quick way to see that it touches none. */
final class NearbyWalls {
    private static final double REACH = RaceGame.RADIUS + 1e-7;

    /** Left and right in turn, in the order of the track. */
    final LineSegment2D[] walls;

    /** For each wall, its unit normal and how far along that its line lies. */
    private final double[] lines;

    private final double acrossX;
    private final double acrossY;

    /** Measured across the road, the strip in which a car's centre is clear of them all. */
    private final double clearFrom;

    private final double clearTo;

    NearbyWalls(LineSegment2D gate, LineSegment2D[] walls) {
        this.walls = walls;
        lines = Stream.of(walls).flatMapToDouble(NearbyWalls::line).toArray();
        double width = gate.at(0).distanceTo(gate.at(1));
        acrossX = (gate.x2() - gate.x1()) / width;
        acrossY = (gate.y2() - gate.y1()) / width;
        clearFrom = ends(0).max().orElseThrow() + REACH;
        clearTo = ends(1).min().orElseThrow() - REACH;
    }

    /** A wall of no length, inside a tight bend, gets zeros, which rule nothing out. */
    private static DoubleStream line(LineSegment2D wall) {
        double length = wall.at(0).distanceTo(wall.at(1));
        double normalX = length == 0 ? 0 : (wall.y1() - wall.y2()) / length;
        double normalY = length == 0 ? 0 : (wall.x2() - wall.x1()) / length;
        return DoubleStream.of(normalX, normalY, normalX * wall.x1() + normalY * wall.y1());
    }

    /** The first wall from this index on that a car at the place may touch, or their number if there is none. */
    int nextInReach(int from, double x, double y) {
        int wall = from;
        while (wall < walls.length
                && (Math.abs(lines[3 * wall] * x + lines[3 * wall + 1] * y - lines[3 * wall + 2]) > REACH
                        || walls[wall].liesBeyond(x, y, REACH))) {
            wall++;
        }
        return wall;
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
