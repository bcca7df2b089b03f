package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What any ray from one small disc, within one narrow fan of directions, could meet. It changes no distance: it only saves looking at the rest. */
final class RayCandidates {
    private static final double ROUNDING = 1e-9;

    /** Segments in a row that run steadily to one side of every such ray, so that halving finds the one that it crosses. */
    private record Chain(int first, int last, int way, double nearest) {}

    final long key;

    /** The nearest first. */
    private final Chain[] chains;

    /** The fan opens anticlockwise, from the unit direction {@code from} to {@code to}. */
    RayCandidates(long key, LineSegment2D[] segments, Point centre, double radius, Point from, Point to) {
        this.key = key;
        List<Chain> found = new ArrayList<>();
        for (int i = 0; i < segments.length; i++) {
            LineSegment2D segment = segments[i];
            if (beyond(segment, centre, from.y(), -from.x(), radius)
                    || beyond(segment, centre, -to.y(), to.x(), radius)
                    || beyond(segment, centre, -from.x(), -from.y(), radius)) {
                continue;
            }
            int way = way(segment, from) == way(segment, to) ? way(segment, from) : 0;
            double nearest = segment.nearestTo(centre.x(), centre.y()).distanceTo(centre) - radius;
            Chain open = found.isEmpty() ? null : found.get(found.size() - 1);
            if (open != null
                    && way != 0
                    && open.way == way
                    && open.last == i - 1
                    && segments[i - 1].x2() == segment.x1()
                    && segments[i - 1].y2() == segment.y1()) {
                found.set(found.size() - 1, new Chain(open.first, i, way, Math.min(nearest, open.nearest)));
            } else {
                found.add(new Chain(i, i, way, nearest));
            }
        }
        found.sort(Comparator.comparingDouble(Chain::nearest));
        chains = found.toArray(Chain[]::new);
    }

    /** How far one of its rays, with the unit direction (dx, dy), goes before it meets a segment, up to the limit. */
    double rayDistance(LineSegment2D[] segments, double x, double y, double dx, double dy, double limit) {
        double nearest = limit;
        for (Chain chain : chains) {
            if (chain.nearest > nearest) {
                break;
            }
            int crossed = chain.first;
            for (int count = chain.last - chain.first + 1; count > 1; count -= count >> 1) {
                LineSegment2D middle = segments[crossed + (count >> 1)];
                crossed += chain.way * (dx * (middle.y1() - y) - dy * (middle.x1() - x)) < 0 ? count >> 1 : 0;
            }
            LineSegment2D segment = segments[crossed];
            double distance = segment.rayDistance(x, y, dx, dy);
            // A ray through a point meets both of its segments.
            if (crossed < chain.last && dx * (segment.y2() - y) == dy * (segment.x2() - x)) {
                distance = Math.min(distance, segments[crossed + 1].rayDistance(x, y, dx, dy));
            }
            nearest = distance < nearest ? distance : nearest;
        }
        return nearest;
    }

    /** Whether both ends are further than the radius from the centre, in the unit direction (dx, dy). */
    private static boolean beyond(LineSegment2D segment, Point centre, double dx, double dy, double radius) {
        return dx * (segment.x1() - centre.x()) + dy * (segment.y1() - centre.y()) > radius
                && dx * (segment.x2() - centre.x()) + dy * (segment.y2() - centre.y()) > radius;
    }

    /** 1 if the segment runs toward the left of the direction, −1 if toward the right, and 0 if along it. */
    private static int way(LineSegment2D segment, Point direction) {
        double across = direction.x() * (segment.y2() - segment.y1()) - direction.y() * (segment.x2() - segment.x1());
        return across > ROUNDING ? 1 : across < -ROUNDING ? -1 : 0;
    }
}
