package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The walls as they are met from one small square. What lies in a direction is worked out when a car first asks, and
 * remembered. An entry is immutable and right whoever wrote it, so threads need no lock.
 */
final class WallCell implements Surroundings {
    static final double SIDE = 0.025;
    private static final double RADIUS = 0.71 * SIDE;

    /** On each side of the compass. */
    private static final int SECTORS = 32;

    private final LineSegment2D[] segments;
    private final Point centre;

    /** Those that a car in the square could touch. */
    private final LineSegment2D[] near;

    private final @Nullable RayCandidates[] bySector = new RayCandidates[2 * SECTORS];

    WallCell(LineSegment2D[] segments, Point centre) {
        this.segments = segments;
        this.centre = centre;
        near = Stream.of(segments)
                .filter(segment ->
                        segment.nearestTo(centre.x(), centre.y()).distanceTo(centre) <= RADIUS + Walls.CAR_RADIUS)
                .toArray(LineSegment2D[]::new);
    }

    @Override
    public double rayDistance(double x, double y, double dx, double dy, double limit) {
        // Sectors are even steps of this ratio, which needs no arc tangent.
        int sector = Math.min(SECTORS - 1, (int) ((dy / (Math.abs(dx) + Math.abs(dy)) + 1) * (SECTORS / 2)));
        int slot = dx < 0 ? SECTORS + sector : sector;
        RayCandidates candidates = bySector[slot];
        if (candidates == null) {
            candidates = dx < 0
                    ? RayCandidates.of(segments, centre, RADIUS, edge(sector + 1, -1), edge(sector, -1))
                    : RayCandidates.of(segments, centre, RADIUS, edge(sector, 1), edge(sector + 1, 1));
            bySector[slot] = candidates;
        }
        return candidates.rayDistance(segments, x, y, dx, dy, limit);
    }

    @Override
    public boolean touchCar(double x, double y, double dx, double dy) {
        for (LineSegment2D segment : near) {
            if (segment.touches(x, y, dx, dy, MazeGame.LENGTH / 2, MazeGame.WIDTH / 2)) {
                return true;
            }
        }
        return false;
    }

    /** The unit direction of a sector's lower edge, on the right (1) or the left (−1) of the compass. */
    private static Point edge(int sector, int side) {
        double up = 2.0 * sector / SECTORS - 1;
        double across = side * (1 - Math.abs(up));
        double length = Math.sqrt(across * across + up * up);
        return new Point(across / length, up / length);
    }
}
