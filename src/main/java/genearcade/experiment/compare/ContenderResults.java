package genearcade.experiment.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** One entrant's trials, in the order of their seeds. An unsolved run is never dropped: it counts as slower than any solved one. */
public record ContenderResults(List<Trial> trials) {

    /** The lower quartile, the median and the upper quartile. */
    public record Spread(double lower, double median, double upper) {

        /** Between two runs it is their mean. Where either is infinite, so is it. */
        static Spread of(double[] values) {
            double far = 1e30;
            double[] quartiles = Quantile.withDefaults()
                    .with(Quantile.EstimationMethod.HF2)
                    .evaluate(
                            Arrays.stream(values)
                                    .map(value -> Math.max(-far, Math.min(far, value)))
                                    .toArray(),
                            0.25,
                            0.5,
                            0.75);
            Arrays.setAll(
                    quartiles,
                    i -> Math.abs(quartiles[i]) > far / 4 ? quartiles[i] * Double.POSITIVE_INFINITY : quartiles[i]);
            return new Spread(quartiles[0], quartiles[1], quartiles[2]);
        }
    }

    public Spread spread(ToDoubleFunction<Trial> value) {
        return Spread.of(trials.stream().mapToDouble(value).toArray());
    }

    public int count(Predicate<Trial> test) {
        return (int) trials.stream().filter(test).count();
    }

    /** Wilson's 95% interval for the chance that a run solves the level. */
    public Interval solveRate() {
        return solveRate(count(Trial::solved), trials.size());
    }

    static Interval solveRate(int solved, int runs) {
        return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(runs, solved, 0.05);
    }
}
