package genearcade.world.geometry;

/**
 * An angle that turns, with exactly the cosine and sine that {@link StrictMath} gives. Java 17 leaves the virtual machine
 * for each of the two, in every step of a race. StrictMath is defined as the method of the library fdlibm, so
 * this follows that method, rounding for rounding, and finds both at once. Its rare cases are left to StrictMath.
 *
 * <p>The method and its coefficients come with this notice: "Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved.
 * Permission to use, copy, modify, and distribute this software is freely granted, provided that this notice is preserved."
 */
public final class Heading {
    /** A quarter turn in two parts. The first has so few bits that its multiples are exact. */
    private static final double QUARTER = 1.5707963267341256;

    private static final double QUARTER_TAIL = 6.077100506506192e-11;

    /** Just under an eighth of a turn, where it is in doubt which quarter is nearest. */
    private static final double WIDEST_REST = 0.78539;

    private double angle;
    private double cos;
    private double sin;

    /** The whole number of quarter turns that is nearest to the angle. It seldom changes, so it is kept. */
    private double quarters;

    public Heading(double angle) {
        set(angle);
    }

    public Heading(Heading other) {
        angle = other.angle;
        cos = other.cos;
        sin = other.sin;
        quarters = other.quarters;
    }

    public double angle() {
        return angle;
    }

    public double cos() {
        return cos;
    }

    public double sin() {
        return sin;
    }

    public void turn(double radians) {
        set(angle + radians);
    }

    private void set(double radians) {
        angle = radians;
        if (Math.abs(radians - quarters * QUARTER) >= WIDEST_REST) {
            quarters = Math.rint(radians * (2 / Math.PI));
        }
        double rough = radians - quarters * QUARTER;
        double rest = rough - quarters * QUARTER_TAIL;
        double size = Math.abs(rest);
        // A rest that is tiny beside the angle needs more bits of pi. So does every rest of a large angle.
        if (!(size < WIDEST_REST && size > 0x1p-15 * Math.abs(radians) + 0x1p-26)) {
            cos = StrictMath.cos(radians);
            sin = StrictMath.sin(radians);
            return;
        }
        double tail = (rough - rest) - quarters * QUARTER_TAIL;
        double restCos = cosOf(rest, tail);
        double restSin = sinOf(rest, tail, quarters == 0);
        int quadrant = (int) quarters & 3;
        double sign = quadrant < 2 ? 1 : -1;
        cos = sign * (quadrant % 2 == 0 ? restCos : -restSin);
        sin = sign * (quadrant % 2 == 0 ? restSin : restCos);
    }

    /** Of x + tail, where the tail is what rounding took from x. */
    private static double sinOf(double x, double tail, boolean exact) {
        double square = x * x;
        double cube = square * x;
        double series = -2.5050760253406863e-8 + square * 1.58969099521155e-10;
        series = 2.7557313707070068e-6 + square * series;
        series = -0.0001984126982985795 + square * series;
        series = 0.00833333333332249 + square * series;
        double first = -0.16666666666666632;
        return exact
                ? x + cube * (first + square * series)
                : x - ((square * (0.5 * tail - cube * series) - tail) - cube * first);
    }

    private static double cosOf(double x, double tail) {
        double square = x * x;
        double series = 2.087572321298175e-9 + square * -1.1359647557788195e-11;
        series = -2.7557314351390663e-7 + square * series;
        series = 2.480158728947673e-5 + square * series;
        series = -0.001388888888887411 + square * series;
        series = 0.0416666666666666 + square * series;
        // About a quarter of x is taken from both 1 and x²/2, so that less is lost in their difference.
        long upperBits = Double.doubleToRawLongBits(Math.abs(x)) & 0xFFFFFFFF00000000L;
        double cut = Double.longBitsToDouble(upperBits);
        double shift = upperBits < 0x3FD3333300000000L ? 0 : cut > 0.78125 ? 0.28125 : cut / 4;
        return (1 - shift) - ((0.5 * square - shift) - (square * (square * series) - x * tail));
    }
}
