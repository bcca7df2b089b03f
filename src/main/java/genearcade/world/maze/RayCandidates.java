package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What any ray from one small disc, within one narrow fan of directions, could meet. It changes no distance: it only saves looking at the rest.
 * It is a list of chains, the nearest first. A chain's segments run steadily to one side of every such ray, so that halving finds the one that it crosses.
 *
 * @param way 1 if the chain runs toward the rays' left, and −1 if toward their right
 * @param restBeyond no ray meets any of the rest within this distance
 */
record RayCandidates(
        int first,
        int last,
        double way,
        double restBeyond,
        @Nullable RayCandidates rest) {
    private static final double ROUNDING = 1e-9;

    /** To look at one segment in vain is quicker than to ask whether there is any. */
    private static final RayCandidates NONE = new RayCandidates(0, 0, 0, Double.POSITIVE_INFINITY, null);

    private record Chain(int first, int last, int way, double nearest) {}

    /** The fan opens anticlockwise, from the unit direction {@code from} to {@code to}. */
    static RayCandidates of(LineSegment2D[] segments, Point centre, double radius, Point from, Point to) {
        List<Chain> found = new ArrayList<>();
        for (int i = 0; i < segments.length; i++) {
            LineSegment2D segment = segments[i];
            LineSegment2D inFan = clip(segment, centre, from.y(), -from.x(), radius);
            inFan = clip(inFan, centre, -to.y(), to.x(), radius);
            inFan = clip(inFan, centre, -from.x(), -from.y(), radius);
            if (inFan == null) {
                continue;
            }
            int way = way(segment, from) == way(segment, to) ? way(segment, from) : 0;
            double nearest = inFan.nearestTo(centre.x(), centre.y()).distanceTo(centre) - radius;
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
        found.sort(Comparator.comparingDouble(Chain::nearest).reversed());
        RayCandidates list = null;
        double beyond = Double.POSITIVE_INFINITY;
        for (Chain chain : found) {
            list = new RayCandidates(chain.first, chain.last, chain.way, beyond, list);
            beyond = chain.nearest;
        }
        return list == null ? NONE : list;
    }

    /** How far one of its rays, with the unit direction (dx, dy), goes before it meets a segment, up to the limit. */
    double rayDistance(LineSegment2D[] segments, double x, double y, double dx, double dy, double limit) {
        double nearest = limit;
        RayCandidates chain = this;
        do {
            double distance = chain.distanceToChain(segments, x, y, dx, dy);
            nearest = distance < nearest ? distance : nearest;
            chain = nearest < chain.restBeyond ? null : chain.rest;
        } while (chain != null);
        return nearest;
    }

    private double distanceToChain(LineSegment2D[] segments, double x, double y, double dx, double dy) {
        int crossed = first;
        int count = last - first + 1;
        while (count > 1) {
            int half = count >> 1;
            LineSegment2D middle = segments[crossed + half];
            crossed += way * (dx * (middle.y1() - y) - dy * (middle.x1() - x)) < 0 ? half : 0;
            count -= half;
        }
        LineSegment2D segment = segments[crossed];
        double distance = segment.rayDistance(x, y, dx, dy);
        // A ray through a point meets both of its segments.
        return dx * (segment.y2() - y) == dy * (segment.x2() - x) && crossed < last
                ? Math.min(distance, segments[crossed + 1].rayDistance(x, y, dx, dy))
                : distance;
    }

    /** The part that is no further than the radius from the centre, in the unit direction (dx, dy), if there is one. */
    private static @Nullable LineSegment2D clip(
            @Nullable LineSegment2D segment, Point centre, double dx, double dy, double radius) {
        if (segment == null) {
            return null;
        }
        double past1 = dx * (segment.x1() - centre.x()) + dy * (segment.y1() - centre.y()) - radius;
        double past2 = dx * (segment.x2() - centre.x()) + dy * (segment.y2() - centre.y()) - radius;
        return segment.partWithin(past1, past2);
    }

    /** 1 if the segment runs toward the left of the direction, −1 if toward the right, and 0 if along it. */
    private static int way(LineSegment2D segment, Point direction) {
        double across = direction.x() * (segment.y2() - segment.y1()) - direction.y() * (segment.x2() - segment.x1());
        return across > ROUNDING ? 1 : across < -ROUNDING ? -1 : 0;
    }
}
