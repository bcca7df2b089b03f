package genearcade.world.geometry;

/**
 * The sine and the cosine of an angle, with the bits that {@link StrictMath} gives. Before Java 21 that calls native
 * code for each, which took a third of a race. Its results are defined by Sun's fdlibm, so the constants and the order
 * of the operations here are that library's, and must stay as they are.
 */
public final class SineAndCosine {
    private static final double QUARTERS_A_RADIAN = 0.6366197723675814;

    /** π/2 in two parts. The first is short enough to be multiplied with no rounding. */
    private static final double QUARTER = 1.5707963267341256;

    private static final double QUARTER_REST = 6.077100506506192e-11;

    /** Beyond this, and very near a multiple of π/2, fdlibm takes more care. StrictMath itself is asked then. */
    private static final double LARGEST_ANGLE = 10_000;

    private double sin;
    private double cos = 1;

    public double sin() {
        return sin;
    }

    public double cos() {
        return cos;
    }

    public void set(double angle) {
        double size = Math.abs(angle);
        int quarters = (int) (size * QUARTERS_A_RADIAN + 0.5);
        double rough = size - quarters * QUARTER;
        double correction = quarters * QUARTER_REST;
        double head = rough - correction;
        double remainder = Math.abs(head);
        // An eighth of a turn is 0.7854. Just there, fdlibm chooses its quarter by other means.
        if (!(size < LARGEST_ANGLE && remainder > size * 0x1p-15 + 0x1p-26 && remainder < 0.785)) {
            sin = StrictMath.sin(angle);
            cos = StrictMath.cos(angle);
            return;
        }
        double tail = (rough - head) - correction;
        double sine = sineNearZero(head, tail, quarters > 0);
        double cosine = cosineNearZero(head, tail);
        boolean odd = (quarters & 1) == 1;
        double ofSize = (quarters & 2) == 0 ? (odd ? cosine : sine) : -(odd ? cosine : sine);
        sin = angle < 0 ? -ofSize : ofSize;
        cos = ((quarters + 1) & 2) == 0 ? (odd ? sine : cosine) : -(odd ? sine : cosine);
    }

    private static double sineNearZero(double x, double tail, boolean reduced) {
        double square = x * x;
        double cube = square * x;
        double series = -2.5050760253406863e-8 + square * 1.58969099521155e-10;
        series = 2.7557313707070068e-6 + square * series;
        series = -0.0001984126982985795 + square * series;
        series = 0.00833333333332249 + square * series;
        double first = -0.16666666666666632;
        return reduced
                ? x - ((square * (0.5 * tail - cube * series) - tail) - cube * first)
                : x + cube * (first + square * series);
    }

    private static double cosineNearZero(double x, double tail) {
        double square = x * x;
        double series = 2.087572321298175e-9 + square * -1.1359647557788195e-11;
        series = -2.7557314351390663e-7 + square * series;
        series = 2.480158728947673e-5 + square * series;
        series = -0.001388888888887411 + square * series;
        series = square * (0.0416666666666666 + square * series);
        // From 0.3 on, about x/4 is taken from both sides of the subtraction, which then rounds less.
        long highBits = Double.doubleToRawLongBits(Math.abs(x)) >> 32;
        double shift = highBits < 0x3FD33333
                ? 0
                : highBits > 0x3FE90000 ? 0.28125 : Double.longBitsToDouble((highBits - 0x00200000) << 32);
        return (1 - shift) - ((0.5 * square - shift) - (square * series - x * tail));
    }
}
