package genearcade.files.experiment;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.sweep.Sweep;
import java.util.Optional;

/** A comparison or a sweep, with the results that it has so far. */
public record Experiment(Optional<Sweep> sweep, ComparisonResults results) {
    public static Experiment of(ComparisonResults results) {
        return new Experiment(Optional.empty(), results);
    }

    public static Experiment of(Sweep sweep, ComparisonResults results) {
        return new Experiment(Optional.of(sweep), results);
    }

    public Comparison comparison() {
        return results.comparison();
    }
}
