package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The walls that a car in one section could touch, and a quick way to see that it touches none. */
final class NearbyWalls {
    private static final double REACH = RaceGame.RADIUS + 1e-7;

    /** Left and right in turn, in the order of the track. */
    final LineSegment2D[] walls;

    /** For each wall, its unit normal and how far along that its line lies. */
    private final double[] lines;

    /** A line, by its unit normal and how far along that it lies. */
    private record Margin(double normalX, double normalY, double offset) {
        boolean keeps(double x, double y) {
            return normalX * x + normalY * y > offset;
        }
    }

    /** Between the section's gates, a car's centre that both keep is clear of all the walls. */
    private final Margin left;

    private final Margin right;

    NearbyWalls(LineSegment2D back, LineSegment2D front, LineSegment2D[] walls) {
        this.walls = walls;
        lines = Stream.of(walls).flatMapToDouble(NearbyWalls::line).toArray();
        left = margin(back, front, 0);
        right = margin(back, front, 1);
    }

    /** It runs beside the section's own wall, on the left (0) or the right (1). Only what comes within reach of the section pushes it in. */
    private Margin margin(LineSegment2D back, LineSegment2D front, int side) {
        Point corner = back.at(side);
        Point along = front.at(side);
        // A wall of no length, inside a tight bend, has no direction of its own.
        Point inward = corner.distanceTo(along) < 1e-3
                ? new Point(back.x2() - back.x1(), back.y2() - back.y1())
                : new Point(along.y() - corner.y(), corner.x() - along.x());
        double length = (side == 0 ? 1 : -1) * inward.distanceTo(0, 0);
        double normalX = inward.x() / length;
        double normalY = inward.y() / length;
        double offset = Double.NEGATIVE_INFINITY;
        for (int wall = side; wall < walls.length; wall += 2) {
            LineSegment2D part = within(within(walls[wall], back, 1), front, -1);
            if (part != null) {
                offset = Math.max(
                        offset,
                        Math.max(normalX * part.x1() + normalY * part.y1(), normalX * part.x2() + normalY * part.y2()));
            }
        }
        return new Margin(normalX, normalY, offset + REACH);
    }

    /** The part of a wall that is within reach of all that lies ahead of the gate (1), or behind it (−1). */
    private static @Nullable LineSegment2D within(@Nullable LineSegment2D wall, LineSegment2D gate, int way) {
        double width = gate.at(0).distanceTo(gate.at(1));
        return wall == null
                ? null
                : wall.partWithin(
                        -way * gate.side(wall.x1(), wall.y1()) - REACH * width,
                        -way * gate.side(wall.x2(), wall.y2()) - REACH * width);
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

    /** For a place between the section's gates. */
    boolean clear(double x, double y) {
        return left.keeps(x, y) && right.keeps(x, y);
    }
}
