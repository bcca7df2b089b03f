package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers for a much-driven maze's walls. What lies near a place, or in a direction from it, is worked out
 * when a car first asks, and remembered. An entry is immutable and right whoever wrote it, so threads need no lock.
 */
final class WallIndex {
    private static final double CELL = 0.025;
    private static final double CELL_RADIUS = 0.71 * CELL;
    private static final double CAR_RADIUS =
            0.51 * Math.sqrt(MazeGame.LENGTH * MazeGame.LENGTH + MazeGame.WIDTH * MazeGame.WIDTH);

    /** On each side of the compass. */
    private static final int SECTORS = 32;

    private static final int SLOT_BITS = 16;

    /** The segments that a car in a cell could touch. */
    private record Near(long key, List<LineSegment2D> segments) {}

    private final LineSegment2D[] segments;
    private final @Nullable RayCandidates[] beams = new RayCandidates[1 << SLOT_BITS];
    private final @Nullable Near[] nears = new Near[1 << SLOT_BITS];

    WallIndex(LineSegment2D[] segments) {
        this.segments = segments;
    }

    /** How far a ray with the unit direction (dx, dy) goes before it meets a wall, up to the limit. */
    double rayDistance(double x, double y, double dx, double dy, double limit) {
        // Sectors are even steps of this ratio, which needs no arc tangent.
        int sector = Math.min(
                SECTORS - 1, (int) (((dx < 0 ? -dy : dy) / (Math.abs(dx) + Math.abs(dy)) + 1) * (SECTORS / 2)));
        long key = (cellOf(x, y) * SECTORS + sector) * 2 + (dx < 0 ? 1 : 0);
        RayCandidates beam = beams[CacheSlots.of(key, SLOT_BITS)];
        if (beam == null || beam.key != key) {
            beam = new RayCandidates(
                    key, segments, centreOf(x, y), CELL_RADIUS, edge(sector, dx), edge(sector + 1, dx));
            beams[CacheSlots.of(key, SLOT_BITS)] = beam;
        }
        return beam.rayDistance(segments, x, y, dx, dy, limit);
    }

    boolean touchCar(double x, double y, double dx, double dy) {
        long key = cellOf(x, y);
        Near near = nears[CacheSlots.of(key, SLOT_BITS)];
        if (near == null || near.key != key) {
            Point centre = centreOf(x, y);
            near = new Near(
                    key,
                    Stream.of(segments)
                            .filter(segment ->
                                    segment.nearestTo(centre.x(), centre.y()).distanceTo(centre)
                                            <= CELL_RADIUS + CAR_RADIUS)
                            .toList());
            nears[CacheSlots.of(key, SLOT_BITS)] = near;
        }
        for (int i = 0; i < near.segments.size(); i++) {
            if (near.segments.get(i).touches(x, y, dx, dy, MazeGame.LENGTH / 2, MazeGame.WIDTH / 2)) {
                return true;
            }
        }
        return false;
    }

    private static long cellOf(double x, double y) {
        return ((long) Math.floor(x * (1 / CELL)) << 24) + (long) Math.floor(y * (1 / CELL));
    }

    private static Point centreOf(double x, double y) {
        return new Point((Math.floor(x * (1 / CELL)) + 0.5) * CELL, (Math.floor(y * (1 / CELL)) + 0.5) * CELL);
    }

    /** The unit direction in which a sector begins, on the side of the compass that dx is on. */
    private static Point edge(int sector, double dx) {
        double up = 2.0 * sector / SECTORS - 1;
        double right = 1 - Math.abs(up);
        double length = (dx < 0 ? -1 : 1) * Math.sqrt(right * right + up * up);
        return new Point(right / length, up / length);
    }
}
