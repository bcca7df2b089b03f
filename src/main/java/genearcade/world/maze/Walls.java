package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/**
 * A maze's walls, and what a car can ask of them. A {@link WallIndex} gives the same answers sooner but takes
 * megabytes, so only a maze that is driven a great deal gets one, and not each of hundreds that are tried once.
 */
final class Walls implements Surroundings {
    private static final int STEPS_BEFORE_INDEX = 250_000;
    private static final int SEGMENTS_A_GROUP = 6;
    private static final double ROUNDING = 1e-9;
    static final double CAR_RADIUS =
            0.51 * Math.sqrt(MazeGame.LENGTH * MazeGame.LENGTH + MazeGame.WIDTH * MazeGame.WIDTH);

    /** Segments in a row, and a disc that holds them. */
    private record Group(int from, int to, double x, double y, double radius) {}

    final LineSegment2D[] segments;
    private final Group[] groups;

    /** Threads share these two without a lock: a lost count or index only costs time. */
    private int steps;

    private volatile SoftReference<WallIndex> index = new SoftReference<>(null);

    Walls(List<Point> left, List<Point> right) {
        segments = Stream.of(left, right)
                .flatMap(line -> IntStream.range(1, line.size())
                        .mapToObj(i -> LineSegment2D.between(line.get(i - 1), line.get(i))))
                .toArray(LineSegment2D[]::new);
        groups = IntStream.iterate(0, from -> from < segments.length, from -> from + SEGMENTS_A_GROUP)
                .mapToObj(from -> group(from, Math.min(segments.length, from + SEGMENTS_A_GROUP)))
                .toArray(Group[]::new);
    }

    /** Of the segments from one up to another. */
    Envelope bounds(int from, int to) {
        Envelope box = new Envelope();
        for (int i = from; i < to; i++) {
            box.expandToInclude(segments[i].x1(), segments[i].y1());
            box.expandToInclude(segments[i].x2(), segments[i].y2());
        }
        return box;
    }

    private Group group(int from, int to) {
        Envelope box = bounds(from, to);
        Point centre = new Point(box.centre().x, box.centre().y);
        return new Group(from, to, centre.x(), centre.y(), centre.distanceTo(box.getMinX(), box.getMinY()) + ROUNDING);
    }

    @Override
    public double rayDistance(double x, double y, RayDirection ray, double limit) {
        double dx = ray.dx();
        double dy = ray.dy();
        double nearest = limit;
        for (Group group : groups) {
            double along = dx * (group.x - x) + dy * (group.y - y);
            if (Math.abs(dx * (group.y - y) - dy * (group.x - x)) <= group.radius
                    && along >= -group.radius
                    && along - group.radius <= nearest) {
                for (int i = group.from; i < group.to; i++) {
                    double distance = segments[i].rayDistance(x, y, dx, dy);
                    nearest = distance < nearest ? distance : nearest;
                }
            }
        }
        return nearest;
    }

    @Override
    public boolean touchCar(double x, double y, double dx, double dy) {
        for (Group group : groups) {
            double reach = group.radius + CAR_RADIUS;
            if ((group.x - x) * (group.x - x) + (group.y - y) * (group.y - y) <= reach * reach) {
                for (int i = group.from; i < group.to; i++) {
                    if (segments[i].touches(x, y, dx, dy, MazeGame.LENGTH / 2, MazeGame.WIDTH / 2)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** What answers soonest for a car at the place. The index gives way when memory is short, and must then be earned again. */
    Surroundings around(double x, double y) {
        WallIndex known = index.get();
        if (known == null && ++steps > STEPS_BEFORE_INDEX) {
            steps = 0;
            index = new SoftReference<>(new WallIndex(this));
        }
        return known == null ? this : known.around(x, y);
    }

    /** Each pair is asked about once, so nothing is remembered. */
    boolean separate(Point from, Point to) {
        double length = from.distanceTo(to);
        double dx = (to.x() - from.x()) / length;
        double dy = (to.y() - from.y()) / length;
        for (LineSegment2D segment : segments) {
            if (segment.rayDistance(from.x(), from.y(), dx, dy) < length) {
                return true;
            }
        }
        return false;
    }
}
