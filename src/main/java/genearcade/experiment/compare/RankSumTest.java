package genearcade.experiment.compare;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;
import org.apache.commons.statistics.ranking.NaturalRanking;

/** The two-sided Mann–Whitney test. With ties the library's p-value is only approximate, so small samples are counted here. */
final class RankSumTest {
    /** With more values than this the approximation is good, and counting is slow. */
    private static final int MOST_COUNTED = 100;

    private RankSumTest() {}

    static double pValue(double[] a, double[] b) {
        double[] all = DoubleStream.concat(Arrays.stream(a), Arrays.stream(b)).toArray();
        long distinct = Arrays.stream(all).distinct().count();
        if (distinct == 1) {
            return 1;
        }
        return distinct == all.length || all.length > MOST_COUNTED
                ? MannWhitneyUTest.withDefaults().test(a, b).getPValue()
                : counted(all, a.length);
    }

    /** The share of all ways to choose the first sample whose rank sum is at least as far from its mean. */
    private static double counted(double[] all, int size) {
        // Tied values share their mean rank, which is whole when doubled.
        int[] ranks = Arrays.stream(new NaturalRanking().apply(all.clone()))
                .mapToInt(rank -> (int) Math.round(2 * rank))
                .toArray();
        int mean = size * (all.length + 1);
        double[][] ways = new double[size + 1][2 * size * all.length + 1];
        ways[0][0] = 1;
        int[] ascending = IntStream.of(ranks).sorted().toArray();
        for (int seen = 0; seen < ascending.length; seen++) {
            int rank = ascending[seen];
            for (int chosen = Math.min(size, seen + 1); chosen > Math.max(0, size - all.length + seen); chosen--) {
                for (int sum = rank; sum <= chosen * rank; sum++) {
                    ways[chosen][sum] += ways[chosen - 1][sum - rank];
                }
            }
        }
        int distance = Math.abs(Arrays.stream(ranks, 0, size).sum() - mean);
        double[] sums = ways[size];
        return IntStream.range(0, sums.length)
                        .filter(sum -> Math.abs(sum - mean) >= distance)
                        .mapToDouble(sum -> sums[sum])
                        .sum()
                / Arrays.stream(sums).sum();
    }
}
