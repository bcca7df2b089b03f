package genearcade.experiment;

import genearcade.evolution.Score;
import genearcade.evolution.Scorer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One line of a run's history, from generation 1 to its tip, in which any generation can be had again. It is immutable. */
public final class Timeline {
    /** What a generation added to its line: enough to breed it again without playing a game. */
    public record Entry(Optional<Change> change, List<Score> scores) {}

    private final Ledger ledger;
    private final Run tip;

    private Timeline(Ledger ledger, Run tip) {
        this.ledger = ledger;
        this.tip = tip;
    }

    public static Timeline start(Setup setup, Workers workers) {
        return from(Run.start(setup, workers));
    }

    /** A line that remembers nothing before this generation but its statistics. */
    public static Timeline from(Run run) {
        Run first = run.surveyed();
        return new Timeline(new Ledger(first, List.of(), Optional.empty(), null), first);
    }

    /** The earliest generation that can be gone to. */
    public Run origin() {
        return ledger.at(1).checkpoint;
    }

    /** For a generation after the origin. */
    public Entry entry(int generation) {
        Ledger entry = ledger.at(generation);
        return new Entry(entry.change, entry.scores);
    }

    /** This line as it was when a generation was its tip. */
    public Timeline upTo(int generation) {
        return new Timeline(ledger.at(generation), at(generation));
    }

    /** One generation longer, with scores that were played elsewhere. Empty if it does not call for just that many. */
    public Optional<Timeline> extended(Entry entry) {
        Iterator<Score> given = entry.scores.iterator();
        try {
            Timeline longer = extended(
                    ledger,
                    tip,
                    entry.change,
                    setup -> genomes ->
                            genomes.stream().map(genome -> given.next()).toList());
            return Optional.of(longer).filter(any -> !given.hasNext());
        } catch (NoSuchElementException tooFew) {
            return Optional.empty();
        }
    }

    /** The latest generation that has been bred. */
    public Run tip() {
        return tip;
    }

    public Timeline extended(Workers workers) {
        return extended(ledger, tip, Optional.empty(), workers::scorer);
    }

    /** Another future for one of this line's generations, which leaves this one as it is. */
    public Timeline branch(Run from, Change change, Workers workers) {
        return extended(ledger.at(from.number()), from, Optional.of(change), workers::scorer);
    }

    private static Timeline extended(Ledger entry, Run from, Optional<Change> change, Function<Setup, Scorer> scorers) {
        List<Score> played = new ArrayList<>();
        Run next = from.next(change, setup -> genomes -> {
            List<Score> scores = scorers.apply(setup).score(genomes);
            played.addAll(scores);
            return scores;
        });
        Run kept = next.surveyedIfDue();
        return new Timeline(new Ledger(kept, played, change, entry), kept);
    }

    public Run at(int generation) {
        if (generation == tip.number()) {
            return tip;
        }
        Run run = ledger.at(generation).checkpoint;
        while (run.number() < generation) {
            run = after(run);
        }
        return run;
    }

    /** The generation that followed one before the tip. */
    public Run after(Run run) {
        return run.number() + 1 == tip.number()
                ? tip
                : ledger.at(run.number() + 1).replay(run);
    }

    /** The generations from the last one kept whole up to this one, which cost no more than it does alone. */
    List<Run> stretchTo(int generation) {
        List<Run> stretch = new ArrayList<>(List.of(ledger.at(generation).checkpoint));
        while (stretch.get(stretch.size() - 1).number() < generation) {
            stretch.add(after(stretch.get(stretch.size() - 1)));
        }
        return stretch;
    }

    /** The generation in which so many games had been played, or the tip. */
    public int generationOf(long game) {
        return ledger.first(entry -> entry.games >= game).generation;
    }

    /** Every interference, by the generation that was bred just after it. With the first setup, that is the whole recipe. */
    public SortedMap<Integer, Change> changes() {
        SortedMap<Integer, Change> changes = new TreeMap<>();
        for (Ledger entry = ledger; entry.changes > 0; entry = entry.at(entry.generation - 1)) {
            int count = entry.changes;
            entry = entry.first(earlier -> earlier.changes >= count);
            changes.put(entry.generation, entry.change.orElseThrow());
        }
        return changes;
    }

    /** The last generation that the two lines have in common, or 0 if they are different runs. */
    public int sharedWith(Timeline other) {
        Ledger end = ledger.at(Math.min(tip.number(), other.tip.number()));
        Predicate<Ledger> apart = entry -> !entry.equals(other.ledger.at(entry.generation));
        return apart.test(ledger.at(1)) ? 0 : apart.test(end) ? end.first(apart).generation - 1 : end.generation;
    }

    /** Whether the other line holds all that this one does, as it will after being saved and opened. */
    boolean isRepeatedBy(Timeline other) {
        int length = tip.number();
        return length <= other.tip.number()
                && origin().number() >= other.origin().number()
                && origin().setup()
                        .settings()
                        .texts()
                        .equals(other.origin().setup().settings().texts())
                && IntStream.rangeClosed(1, length)
                        .allMatch(generation -> ledger.at(generation).repeats(other.ledger.at(generation)));
    }

    /** An estimate of the memory that it takes after so many generations. */
    long bytesAfter(int generations) {
        return ledger.bytes - (generations == 0 ? 0 : ledger.at(generations).bytes);
    }
}
