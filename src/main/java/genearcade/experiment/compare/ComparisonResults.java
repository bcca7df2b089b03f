package genearcade.experiment.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The results of a comparison so far: a sample for each contender, and last the baseline's. */
public record ComparisonResults(Comparison comparison, List<ContenderResults> samples) {

    public static ComparisonResults none(Comparison comparison) {
        return new ComparisonResults(
                comparison, Collections.nCopies(comparison.contenders().size() + 1, new ContenderResults(List.of())));
    }

    ComparisonResults with(int entrant, Trial trial) {
        List<ContenderResults> grown = new ArrayList<>(samples);
        grown.set(
                entrant,
                new ContenderResults(Stream.concat(samples.get(entrant).trials().stream(), Stream.of(trial))
                        .sorted(Comparator.comparingInt(Trial::seed))
                        .toList()));
        return new ComparisonResults(comparison, List.copyOf(grown));
    }

    public int done() {
        return samples.stream().mapToInt(sample -> sample.trials().size()).sum();
    }

    public int total() {
        return comparison.seeds() * samples.size();
    }

    /** Empty until every run is in: the quick runs arrive first, and are not a fair sample. */
    public Optional<ComparisonVerdict> lead() {
        return done() < total()
                ? Optional.empty()
                : Optional.of(ComparisonVerdict.among(
                        samples.stream().map(ContenderResults::trials).toList(), Trial.order(comparison.world())));
    }
}
