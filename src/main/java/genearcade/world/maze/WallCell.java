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

    private final LineSegment2D[] segments;
    private final Point centre;

    /** Those that a car in the square could touch. */
    private final LineSegment2D[] near;

    private final @Nullable RayCandidates[] bySector = new RayCandidates[RayDirection.SECTORS];

    WallCell(LineSegment2D[] segments, Point centre) {
        this.segments = segments;
        this.centre = centre;
        near = Stream.of(segments)
                .filter(segment ->
                        segment.nearestTo(centre.x(), centre.y()).distanceTo(centre) <= RADIUS + Walls.CAR_RADIUS)
                .toArray(LineSegment2D[]::new);
    }

    @Override
    public double rayDistance(double x, double y, RayDirection ray, double limit) {
        RayCandidates candidates = bySector[ray.sector()];
        if (candidates == null) {
            candidates = RayCandidates.of(
                    segments, centre, RADIUS, RayDirection.edge(ray.sector()), RayDirection.edge(ray.sector() + 1));
            bySector[ray.sector()] = candidates;
        }
        return candidates.rayDistance(segments, x, y, ray.dx(), ray.dy(), limit);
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
}
