package genearcade.experiment.sweep;

import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.wording.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * What a finished sweep shows: a trend, a best range, or nothing that luck could not explain.
 *
 * @param best the point whose runs beat the others' most often
 * @param good the points that are not clearly worse than it, in the order of the values
 */
public record SweepFinding(Kind kind, int best, List<Integer> good, Message sentence) {
    /** The shapes that a result can have. */
    public enum Kind {
        NO_EFFECT,
        /** No value does better than a higher one. */
        MORE_IS_BETTER,
        LESS_IS_BETTER,
        /** Some values, or combinations, are clearly worse than the best. */
        BEST_RANGE
    }

    /** There is a sample for each point, and none is empty. They need not be equally large. */
    public static SweepFinding of(Sweep sweep, List<ContenderResults> samples) {
        Comparator<Trial> order = Trial.order(sweep.comparison().world());
        List<List<Trial>> runs = samples.stream().map(ContenderResults::trials).toList();
        List<double[]> ranks = ComparisonVerdict.ranks(runs, order);
        Variation first = sweep.varied().get(0);
        boolean ordered = sweep.varied().size() == 1 && first.numeric();
        List<Integer> points = IntStream.range(0, samples.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> ordered ? Double.parseDouble(first.values().get(i)) : i))
                .toList();
        int best = Collections.max(
                points,
                Comparator.comparingDouble(
                        i -> Arrays.stream(ranks.get(i)).average().orElseThrow()));
        // The best was picked after the fact, so luck had a chance with every pair.
        int pairs = points.size() * (points.size() - 1) / 2;
        List<Integer> good = points.stream()
                .filter(i -> i == best
                        || !ComparisonVerdict.among(List.of(runs.get(best), runs.get(i)), order)
                                .oneOf(pairs)
                                .beyondLuck())
                .toList();
        int trend = ordered ? trend(points.stream().map(ranks::get).toList()) : 0;
        Kind kind = trend > 0
                ? Kind.MORE_IS_BETTER
                : trend < 0 ? Kind.LESS_IS_BETTER : good.size() < points.size() ? Kind.BEST_RANGE : Kind.NO_EFFECT;
        return new SweepFinding(kind, best, good, new SweepSentence(sweep, samples, points).of(kind, best, good));
    }

    /** 1 or −1 where the medians never turn back and Spearman's correlation is beyond luck, and otherwise 0. */
    private static int trend(List<double[]> ranks) {
        double[] medians = ranks.stream()
                .mapToDouble(sample -> Median.withDefaults().evaluate(sample.clone()))
                .toArray();
        int way = (int) Math.signum(medians[medians.length - 1] - medians[0]);
        if (way == 0 || IntStream.range(1, medians.length).anyMatch(i -> way * (medians[i] - medians[i - 1]) < 0)) {
            return 0;
        }
        double[] outcome =
                centred(ranks.stream().flatMapToDouble(Arrays::stream).toArray());
        double[] value = centred(IntStream.range(0, ranks.size())
                .boxed()
                .flatMapToDouble(i -> Arrays.stream(ranks.get(i)).map(any -> i))
                .toArray());
        double correlation = product(outcome, value) / Math.sqrt(product(outcome, outcome) * product(value, value));
        double chance = 2
                * NormalDistribution.of(0, 1).survivalProbability(way * correlation * Math.sqrt(outcome.length - 1.0));
        return chance < ComparisonVerdict.SIGNIFICANT ? way : 0;
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double product(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }
}
