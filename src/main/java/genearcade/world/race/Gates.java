package genearcade.world.race;

import genearcade.world.InvalidLevel;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.stream.IntStream;

/** Lays a gate across the road at each station. Each gate runs from the left wall to the right. */
final class Gates {
    private Gates() {}

    static LineSegment2D[] across(List<TrackPoint> stations) {
        int count = stations.size();
        Point[] left = new Point[count];
        Point[] right = new Point[count];
        for (int i = 0; i < count; i++) {
            Point before = stations.get((i + count - 1) % count).centre();
            Point after = stations.get((i + 1) % count).centre();
            TrackPoint station = stations.get(i);
            double span = before.distanceTo(after);
            if (span == 0) {
                throw tooSharp(i);
            }
            double leftX = (before.y() - after.y()) / span;
            double leftY = (after.x() - before.x()) / span;
            Point centre = station.centre();
            left[i] = new Point(centre.x() + leftX * station.left(), centre.y() + leftY * station.left());
            right[i] = new Point(centre.x() - leftX * station.right(), centre.y() - leftY * station.right());
        }
        unfold(left, right);
        return IntStream.range(0, count)
                .mapToObj(i -> LineSegment2D.between(left[i], right[i]))
                .toArray(LineSegment2D[]::new);
    }

    /**
     * In a bend tighter than the road is wide, the inner wall would run backward. It waits at its
     * furthest point instead, so that the gates fan round the corner and never cross.
     */
    private static void unfold(Point[] left, Point[] right) {
        int count = left.length;
        // Twice round, for a bend that spans the start line.
        for (int step = 0; step < 2 * count; step++) {
            int i = step % count;
            int next = (i + 1) % count;
            LineSegment2D gate = LineSegment2D.between(left[i], right[i]);
            if (gate.side(left[next].x(), left[next].y()) < 0 || behind(left[next], right[next], left[i])) {
                left[next] = left[i];
            }
            if (gate.side(right[next].x(), right[next].y()) < 0 || behind(left[next], right[next], right[i])) {
                right[next] = right[i];
            }
            if (left[next].equals(left[i]) && right[next].equals(right[i])) {
                throw tooSharp(next);
            }
        }
    }

    /** Whether the gate between the two points lies behind the third. */
    private static boolean behind(Point left, Point right, Point point) {
        return LineSegment2D.between(left, right).side(point.x(), point.y()) > 0;
    }

    private static InvalidLevel tooSharp(int station) {
        return new InvalidLevel("refusal.track.sharp", station + 1);
    }
}
