package genearcade.experiment.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * Who is ahead, and whether luck could explain it.
 *
 * @param first the entrant whose runs beat the others' most often
 * @param share in how many of all pairings of their runs the first beats the second, a tie counting half
 * @param chance the two-sided Mann–Whitney p-value, times the number of pairs that the two could have been, up to 1
 */
public record ComparisonVerdict(int first, int second, double share, double chance) {
    public static final double SIGNIFICANT = 0.05;

    public boolean beyondLuck() {
        return chance < SIGNIFICANT;
    }

    public boolean level() {
        return share == 0.5;
    }

    /** The same verdict as one of several, each of which gives luck a chance. */
    public ComparisonVerdict oneOf(int verdicts) {
        return new ComparisonVerdict(first, second, share, Math.min(1, chance * verdicts));
    }

    /** Each run as a number that is higher for a better one. The tests need numbers, and use only their order. */
    public static <T> List<double[]> ranks(List<List<T>> samples, Comparator<T> worstFirst) {
        List<T> all = samples.stream().flatMap(List::stream).sorted(worstFirst).toList();
        Map<T, Double> sums = new TreeMap<>(worstFirst);
        Map<T, Integer> ties = new TreeMap<>(worstFirst);
        for (int place = 0; place < all.size(); place++) {
            sums.merge(all.get(place), (double) place, Double::sum);
            ties.merge(all.get(place), 1, Integer::sum);
        }
        return samples.stream()
                .map(sample -> sample.stream()
                        .mapToDouble(run -> sums.getOrDefault(run, 0.0) / ties.getOrDefault(run, 1))
                        .toArray())
                .toList();
    }

    public static <T> ComparisonVerdict among(List<List<T>> samples, Comparator<T> worstFirst) {
        List<double[]> ranks = ranks(samples, worstFirst);
        List<Integer> order = IntStream.range(0, samples.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -Arrays.stream(ranks.get(i)).average().orElseThrow()))
                .toList();
        double[] a = ranks.get(order.get(0));
        double[] b = ranks.get(order.get(1));
        double share = MannWhitneyUTest.withDefaults().statistic(a, b) / (a.length * b.length);
        double p = share == 0.5 ? 1 : RankSumTest.pValue(a, b);
        double chance = Math.min(1, p * samples.size() * (samples.size() - 1) / 2);
        // The best against the whole field may still lose to the second head to head.
        return share >= 0.5
                ? new ComparisonVerdict(order.get(0), order.get(1), share, chance)
                : new ComparisonVerdict(order.get(1), order.get(0), 1 - share, chance);
    }
}
