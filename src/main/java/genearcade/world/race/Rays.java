package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import java.util.stream.IntStream;

/** Casts rays along a track, from section to section. Where the gates stand close, a run of them that is sure to be passed is passed at once. */
final class Rays {
    /** About how long a run is, in metres. A longer one bends too much to be sure of, and a shorter one saves little. */
    private static final double RUN = 5.5;

    private static final int FEWEST_GATES = 4;
    private static final int MOST_GATES = 64;
    private static final double ROUNDING = 1e-7;

    private final LineSegment2D[] gates;
    private final LineSegment2D[] leftWalls;
    private final LineSegment2D[] rightWalls;

    /** How many gates a run has. */
    private final int stride;

    /** For the run from each gate, how far its gates' ends stray from being evenly spaced on a straight line. Empty where runs would not pay. */
    private final double[] slacks;

    Rays(LineSegment2D[] gates, LineSegment2D[] leftWalls, LineSegment2D[] rightWalls, double length) {
        this.gates = gates;
        this.leftWalls = leftWalls;
        this.rightWalls = rightWalls;
        stride = (int) Math.min(MOST_GATES, gates.length * Math.min(0.5, RUN / length));
        slacks = IntStream.range(0, stride < FEWEST_GATES ? 0 : gates.length)
                .mapToDouble(first -> Math.max(slack(first, 0), slack(first, 1)) + ROUNDING)
                .toArray();
    }

    private double slack(int first, int side) {
        LineSegment2D chord = LineSegment2D.between(gates[first].at(side), gates[after(first, stride)].at(side));
        return IntStream.rangeClosed(0, stride)
                .mapToDouble(i -> gates[after(first, i)].at(side).distanceTo(chord.at((double) i / stride)))
                .max()
                .orElseThrow();
    }

    /** How far a ray with the unit direction (dx, dy) goes from a place in a section of the first lap before it meets a wall. */
    double distance(int section, double x, double y, double dx, double dy) {
        int i = slacks.length == 0 ? section : skip(section, x, y, dx, dy);
        // Counting with a long keeps Java from unrolling a loop that seldom goes round five times.
        for (long passed = 0; passed < gates.length; passed++) {
            int next = after(i, 1);
            LineSegment2D front = gates[next];
            // The ray leaves by the edge whose first corner, going anticlockwise, is on its right and whose second is
            // not.
            boolean frontRight = dx * (front.y2() - y) > dy * (front.x2() - x);
            if (!frontRight && dx * (front.y1() - y) > dy * (front.x1() - x)) {
                i = next;
                continue;
            }
            boolean backLeft = dx * (gates[i].y1() - y) > dy * (gates[i].x1() - x);
            boolean backRight = dx * (gates[i].y2() - y) > dy * (gates[i].x2() - x);
            if (!backLeft && backRight) {
                i = after(i, gates.length - 1);
            } else {
                double distance = (!backRight && frontRight ? rightWalls[i] : leftWalls[i]).rayDistance(x, y, dx, dy);
                return Double.isFinite(distance) ? distance : 0;
            }
        }
        return 0;
    }

    /** A section that the ray is sure to reach. Along a run its room changes evenly, give or take the slack. */
    private int skip(int section, double x, double y, double dx, double dy) {
        int i = section;
        double offset = dx * y - dy * x;
        double room = room(gates[i], dx, dy, offset);
        for (int passed = 0; passed < gates.length && room > slacks[i]; passed += stride) {
            int last = after(i, stride);
            double ahead = room(gates[last], dx, dy, offset);
            if (ahead <= slacks[i]) {
                return after(i, (int) (stride * (room - slacks[i]) / (room - ahead)));
            }
            i = last;
            room = ahead;
        }
        return i;
    }

    /** How far the ray's line stays inside the nearer end of the gate. */
    private static double room(LineSegment2D gate, double dx, double dy, double offset) {
        double left = dx * gate.y1() - dy * gate.x1() - offset;
        double right = offset - dx * gate.y2() + dy * gate.x2();
        return (left + right - Math.abs(left - right)) / 2;
    }

    private int after(int section, int count) {
        return section + count < gates.length ? section + count : section + count - gates.length;
    }
}
