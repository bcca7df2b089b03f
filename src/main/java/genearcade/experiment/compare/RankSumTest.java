package genearcade.experiment.compare;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * An exact two-sided test of whether two entrants differ. It counts how many ways of dealing the same runs to them
 * would part their rank sums as far. The library's tests only approximate once runs tie, as unsolved ones do.
 */
final class RankSumTest {

    /** Swapping is used where its least possible p-value is this many times under the threshold. */
    private static final int ROOM = 4;

    private RankSumTest() {}

    /**
     * Runs of one seed share their founders, so they are dealt as a pair wherever there are seeds enough.
     *
     * @param a ranks from {@link Ranks#doubled}, with the same seeds in the same order as {@code b}
     * @param tests how many such tests are made together
     */
    static double pValue(int[] a, int[] b, int tests) {
        return canPair(a.length, tests) ? swapped(a, b) : shuffled(a, b);
    }

    /**
     * Five pairs can be swapped in only 32 ways, so no result among them could be rare. Dealing freely has no such limit,
     * and shared founders only make it slower to name a winner.
     */
    static boolean canPair(int seeds, int tests) {
        return Math.scalb(2.0 * tests * ROOM, -seeds) < ComparisonVerdict.SIGNIFICANT;
    }

    /** Over all ways to swap, or not, the two runs of each seed. */
    static double swapped(int[] a, int[] b) {
        int[] gaps = IntStream.range(0, a.length).map(seed -> a[seed] - b[seed]).toArray();
        int total = Arrays.stream(gaps).map(Math::abs).sum();
        // The chance that the gaps which favour the first entrant add up to each sum.
        double[] chances = new double[total + 1];
        chances[0] = 1;
        int reached = 0;
        for (int gap : Arrays.stream(gaps)
                .map(Math::abs)
                .filter(gap -> gap > 0)
                .sorted()
                .toArray()) {
            reached += gap;
            for (int sum = reached; sum >= 0; sum--) {
                chances[sum] = (chances[sum] + (sum >= gap ? chances[sum - gap] : 0)) / 2;
            }
        }
        int distance = Math.abs(Arrays.stream(gaps).sum());
        return shareOf(chances, sum -> Math.abs(2 * sum - total) >= distance);
    }

    /** Over all ways to choose the first entrant's runs among them all: the Mann–Whitney test. */
    static double shuffled(int[] a, int[] b) {
        // The answer is the same either way, and the table is smaller.
        if (a.length > b.length) {
            return shuffled(b, a);
        }
        int[] ascending =
                IntStream.concat(Arrays.stream(a), Arrays.stream(b)).sorted().toArray();
        double[][] ways = new double[a.length + 1][2 * a.length * ascending.length + 1];
        ways[0][0] = 1;
        for (int rank : ascending) {
            for (int chosen = a.length; chosen > 0; chosen--) {
                for (int sum = rank; sum <= chosen * rank; sum++) {
                    ways[chosen][sum] += ways[chosen - 1][sum - rank];
                }
            }
        }
        int mean = a.length * (ascending.length + 1);
        int distance = Math.abs(Arrays.stream(a).sum() - mean);
        return shareOf(ways[a.length], sum -> Math.abs(sum - mean) >= distance);
    }

    private static double shareOf(double[] weights, IntPredicate extreme) {
        return IntStream.range(0, weights.length)
                        .filter(extreme)
                        .mapToDouble(sum -> weights[sum])
                        .sum()
                / Arrays.stream(weights).sum();
    }
}
