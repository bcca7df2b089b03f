package genearcade.experiment;

import genearcade.experiment.run.Run;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Median;

/** One setup's runs over seeds 1 to 20. */
record Batch(List<Run> runs) {
    static final int SEEDS = 20;

    static Batch of(Setup setup, StopCondition limits) {
        return new Batch(eachSeed(setup, seeded -> limits.run(seeded, Runs.ONE_THREAD, run -> {})));
    }

    static <T> List<T> eachSeed(Setup setup, Function<Setup, T> work) {
        return IntStream.rangeClosed(1, SEEDS)
                .parallel()
                .mapToObj(seed -> work.apply(setup.with(SettingKeys.SEED, seed)))
                .toList();
    }

    static <T> double median(List<T> items, ToDoubleFunction<T> value) {
        return Median.withDefaults().evaluate(items.stream().mapToDouble(value).toArray());
    }

    double median(ToDoubleFunction<Run> value) {
        return median(runs, value);
    }

    long count(Predicate<Run> test) {
        return runs.stream().filter(test).count();
    }

    long solved() {
        return count(run -> run.solver().isPresent());
    }

    /** An unsolved run counts as slower than every solved one. It is never dropped. */
    double medianToSolve(ToDoubleFunction<Run.Discovery> cost) {
        return median(run -> run.solver().map(cost::applyAsDouble).orElse(Double.POSITIVE_INFINITY));
    }

    /** Such as "19 (1,300)". */
    String cell(ToDoubleFunction<Run.Discovery> cost) {
        double median = medianToSolve(cost);
        return solved()
                + (Double.isFinite(median)
                        ? " ("
                                + new DecimalFormat("#,##0.#", DecimalFormatSymbols.getInstance(Locale.ROOT))
                                        .format(median)
                                + ")"
                        : "");
    }
}
