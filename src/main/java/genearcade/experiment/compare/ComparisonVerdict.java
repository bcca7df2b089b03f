package genearcade.experiment.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * Who is ahead, and whether luck could explain it.
 *
 * @param first the entrant whose runs beat the others' most often
 * @param share in how many of all pairings of their runs the first beats the second, a tie counting half
 * @param chance the p-value of a {@link RankSumTest}, corrected for the other tests that were made with it
 */
public record ComparisonVerdict(int first, int second, double share, double chance) {

    public static final double SIGNIFICANT = 0.05;

    public boolean beyondLuck() {
        return chance < SIGNIFICANT;
    }

    public boolean level() {
        return share == 0.5;
    }

    /** Whether that entrant is ahead by more than luck. */
    public boolean clearlyFavours(int entrant) {
        return first == entrant && beyondLuck();
    }

    /**
     * Between the best two. They are picked after the fact, so luck had a chance with every pair.
     *
     * @param samples each with the same seeds in the same order
     */
    public static <T> ComparisonVerdict among(List<List<T>> samples, Comparator<T> worstFirst) {
        return among(samples, worstFirst, any -> true);
    }

    /** @param seeded which samples have those seeds. The others may be of any size */
    static <T> ComparisonVerdict among(List<List<T>> samples, Comparator<T> worstFirst, IntPredicate seeded) {
        List<int[]> ranks = Ranks.doubled(samples, worstFirst);
        List<Integer> order = IntStream.range(0, samples.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Ranks.mean(ranks.get(i))))
                .toList();
        // The best against the whole field may still lose to the second head to head.
        ComparisonVerdict verdict = between(
                samples.get(order.get(0)),
                samples.get(order.get(1)),
                worstFirst,
                samples.size() * (samples.size() - 1) / 2,
                seeded.test(order.get(0)) && seeded.test(order.get(1)));
        return new ComparisonVerdict(
                order.get(verdict.first), order.get(verdict.second), verdict.share, verdict.chance);
    }

    /**
     * Between entrants 0 and 1, which have the same seeds in the same order.
     *
     * @param tests how many such verdicts are given together, each of which gives luck a chance
     */
    public static <T> ComparisonVerdict between(List<T> one, List<T> other, Comparator<T> worstFirst, int tests) {
        return between(one, other, worstFirst, tests, true);
    }

    static <T> ComparisonVerdict between(
            List<T> one, List<T> other, Comparator<T> worstFirst, int tests, boolean sameSeeds) {
        List<int[]> ranks = Ranks.doubled(List.of(one, other), worstFirst);
        int[] a = ranks.get(0);
        int[] b = ranks.get(1);
        double share = MannWhitneyUTest.withDefaults()
                        .statistic(
                                Arrays.stream(a).asDoubleStream().toArray(),
                                Arrays.stream(b).asDoubleStream().toArray())
                / (a.length * b.length);
        double chance = Math.min(1, tests * (sameSeeds ? RankSumTest.pValue(a, b, tests) : RankSumTest.shuffled(a, b)));
        return share >= 0.5
                ? new ComparisonVerdict(0, 1, share, chance)
                : new ComparisonVerdict(1, 0, 1 - share, chance);
    }
}
