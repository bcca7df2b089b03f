package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Casts rays along a track, from section to section. Where the gates stand close, a run of them that is sure to be passed is passed at once. */
final class Rays {
    /** About how long a run is, in metres. A longer one bends too much to be sure of, and a shorter one saves little. */
    private static final double RUN = 5.5;

    private static final int FEWEST_GATES = 4;
    private static final int MOST_GATES = 64;
    private static final double ROUNDING = 1e-7;

    /** A gate, linked to those beside it, so that a ray needs no index. */
    private static final class Link {
        final double leftX;
        final double leftY;
        final double rightX;
        final double rightY;
        Link next = this;
        Link previous = this;

        Link(LineSegment2D gate) {
            leftX = gate.x1();
            leftY = gate.y1();
            rightX = gate.x2();
            rightY = gate.y2();
        }
    }

    private final LineSegment2D[] gates;
    private final Link[] links;

    /** How many gates a run has. */
    private final int stride;

    /** For the run from each gate, how far its gates' ends stray from being evenly spaced on a straight line. Empty where runs would not pay. */
    private final double[] slacks;

    Rays(LineSegment2D[] gates, double length) {
        this.gates = gates;
        links = Stream.of(gates).map(Link::new).toArray(Link[]::new);
        for (int i = 0; i < links.length; i++) {
            links[i].next = links[after(i, 1)];
            links[i].next.previous = links[i];
        }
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
        Link back = links[slacks.length == 0 ? section : skip(section, x, y, dx, dy)];
        // How far each corner of the section lies to the left of the ray.
        double backLeft = dx * (back.leftY - y) - dy * (back.leftX - x);
        double backRight = dx * (back.rightY - y) - dy * (back.rightX - x);
        // Counting with a long keeps Java from unrolling a loop that seldom goes round five times.
        for (long passed = 0; passed < links.length; passed++) {
            Link front = back.next;
            double frontLeft = dx * (front.leftY - y) - dy * (front.leftX - x);
            double frontRight = dx * (front.rightY - y) - dy * (front.rightX - x);
            // Going anticlockwise, the ray leaves by the edge whose second corner is on its left and whose first is
            // not.
            if (frontRight <= 0 && frontLeft > 0) {
                back = front;
                backLeft = frontLeft;
                backRight = frontRight;
            } else if (backLeft <= 0 && backRight > 0) {
                back = back.previous;
                backLeft = dx * (back.leftY - y) - dy * (back.leftX - x);
                backRight = dx * (back.rightY - y) - dy * (back.rightX - x);
            } else if (backRight <= 0 && frontRight > 0) {
                return toWall(
                        back.rightX - x,
                        back.rightY - y,
                        front.rightX - back.rightX,
                        front.rightY - back.rightY,
                        backRight,
                        frontRight);
            } else {
                return toWall(
                        back.leftX - x,
                        back.leftY - y,
                        front.leftX - back.leftX,
                        front.leftY - back.leftY,
                        backLeft,
                        frontLeft);
            }
        }
        return 0;
    }

    /** As {@link LineSegment2D#rayDistance}, from the sides of the wall's ends that are known already, and with 0 for a miss. */
    private static double toWall(
            double toX, double toY, double alongX, double alongY, double startSide, double endSide) {
        double distance = (toX * alongY - toY * alongX) / (endSide - startSide);
        return startSide * endSide <= 0 && distance >= 0 && distance < Double.POSITIVE_INFINITY ? distance : 0;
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
