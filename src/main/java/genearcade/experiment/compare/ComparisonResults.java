package genearcade.experiment.compare;

import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The results of a comparison so far: a sample for each contender, and then the baselines'. */
public record ComparisonResults(Comparison comparison, List<ContenderResults> samples) {

    public static ComparisonResults none(Comparison comparison) {
        return new ComparisonResults(
                comparison, Collections.nCopies(comparison.entrants().size(), new ContenderResults(List.of())));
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
        return IntStream.range(0, samples.size()).map(comparison::runsOf).sum();
    }

    public boolean complete() {
        return done() == total();
    }

    /** Among the contenders and the first baseline. Empty until every run is in: the quick runs arrive first, and are not a fair sample. */
    public Optional<ComparisonVerdict> verdict() {
        return complete()
                ? Optional.of(ComparisonVerdict.among(
                        samples.subList(0, comparison.contenders().size() + 1).stream()
                                .map(ContenderResults::trials)
                                .toList(),
                        Trial.order(comparison.world()),
                        this::seeded))
                : Optional.empty();
    }

    /** Between a contender, as entrant 0, and its own random search. Empty if it has none, or until every run is in. */
    public Optional<ComparisonVerdict> againstChance(int contender) {
        long tested = IntStream.range(0, comparison.contenders().size())
                .filter(i -> comparison.baselineOf(i).isPresent())
                .count();
        return comparison.baselineOf(contender).stream()
                .filter(any -> complete())
                .mapToObj(baseline -> between(contender, baseline, (int) tested))
                .findAny();
    }

    public boolean beatsChance(int contender) {
        return againstChance(contender)
                .filter(verdict -> verdict.clearlyFavours(0))
                .isPresent();
    }

    /** Between two entrants, as 0 and 1, in one of so many tests. Every run must be in. */
    public ComparisonVerdict between(int one, int other, int tests) {
        return ComparisonVerdict.between(
                samples.get(one).trials(),
                samples.get(other).trials(),
                Trial.order(comparison.world()),
                tests,
                seeded(one) && seeded(other));
    }

    /** How many of a recorded contender's runs ended early: neither won, nor at the budget. */
    public int cutShort(int entrant) {
        boolean canWin = comparison.world().objective().wonBySolving();
        return comparison
                .recordedAs(entrant)
                .map(own -> samples.get(entrant)
                        .count(trial -> !(canWin && trial.solved())
                                && own.runs().get(trial.seed() - 1).games()
                                                + own.setup().task().arenas().size()
                                        <= comparison.budget()))
                .orElse(0);
    }

    /** What a reader must know of the records before trusting the verdict. */
    public List<Message> recordNotes() {
        List<Message> notes = new ArrayList<>();
        IntStream.range(0, samples.size())
                .forEach(entrant -> comparison.recordedAs(entrant).ifPresent(own -> {
                    if (cutShort(entrant) > 0) {
                        notes.add(Message.of(
                                "record.cut-short",
                                own.name(),
                                cutShort(entrant),
                                own.runs().size()));
                    }
                    if (own.repeats() > 0) {
                        notes.add(Message.of(
                                "record.repeats",
                                own.name(),
                                own.repeats(),
                                own.runs().size()));
                    }
                    if (!own.leftOut().isEmpty()) {
                        notes.add(Message.of(
                                "record.left-out", own.name(), own.leftOut().size()));
                    }
                }));
        return notes;
    }

    private boolean seeded(int entrant) {
        return comparison.recordedAs(entrant).isEmpty();
    }
}
