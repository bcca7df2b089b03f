package genearcade.world.geometry;

import org.jspecify.annotations.Nullable;

/** A straight piece of wall. The queries take plain numbers, because games ask them in every frame. */
public record LineSegment2D(double x1, double y1, double x2, double y2) {

    public static LineSegment2D between(Point from, Point to) {
        return new LineSegment2D(from.x(), from.y(), to.x(), to.y());
    }

    /** How far a ray with the unit direction (dx, dy) goes before it meets this, or infinity. */
    public double rayDistance(double x, double y, double dx, double dy) {
        double side1 = dx * (y1 - y) - dy * (x1 - x);
        double side2 = dx * (y2 - y) - dy * (x2 - x);
        // Sides, not a share along the segment: two segments then agree about their common end.
        if (side1 * side2 > 0 || side1 == side2) {
            return Double.POSITIVE_INFINITY;
        }
        double distance = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / (side2 - side1);
        return distance >= 0 ? distance : Double.POSITIVE_INFINITY;
    }

    /** Positive when the point is on the left, looking from the first end to the second. */
    public double side(double x, double y) {
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
    }

    /** The share of the way along this at which it comes nearest to the point. */
    public double nearestShare(double x, double y) {
        double squared = (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1);
        return squared == 0 ? 0 : Math.max(0, Math.min(1, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / squared));
    }

    public Point at(double share) {
        return new Point(x1 + share * (x2 - x1), y1 + share * (y2 - y1));
    }

    public Point nearestTo(double x, double y) {
        return at(nearestShare(x, y));
    }

    /** Given how far each end lies past a line, the part that is not past it, if there is one. */
    public @Nullable LineSegment2D partWithin(double past1, double past2) {
        if ((past1 > 0) == (past2 > 0)) {
            return past1 > 0 ? null : this;
        }
        return between(at(past1 > 0 ? 1 : 0), at(past1 / (past1 - past2)));
    }

    /** Whether this touches a rectangle centred on (x, y), whose length lies along the unit direction (dx, dy). */
    public boolean touches(double x, double y, double dx, double dy, double halfLength, double halfWidth) {
        double along1 = (x1 - x) * dx + (y1 - y) * dy;
        double along2 = (x2 - x) * dx + (y2 - y) * dy;
        if ((along1 > halfLength && along2 > halfLength) || (along1 < -halfLength && along2 < -halfLength)) {
            return false;
        }
        double across1 = (y1 - y) * dx - (x1 - x) * dy;
        double across2 = (y2 - y) * dx - (x2 - x) * dy;
        if ((across1 > halfWidth && across2 > halfWidth) || (across1 < -halfWidth && across2 < -halfWidth)) {
            return false;
        }
        // The last axis that could separate them is the segment's own normal.
        return Math.abs(along1 * across2 - along2 * across1)
                <= halfLength * Math.abs(across2 - across1) + halfWidth * Math.abs(along2 - along1);
    }

    /** A quick test that all of this is further than a distance from the point, along x or along y. */
    public boolean liesBeyond(double x, double y, double distance) {
        return Math.abs(x1 + x2 - 2 * x) - Math.abs(x1 - x2) > 2 * distance
                || Math.abs(y1 + y2 - 2 * y) - Math.abs(y1 - y2) > 2 * distance;
    }
}
