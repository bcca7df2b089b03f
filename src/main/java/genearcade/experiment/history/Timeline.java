package genearcade.experiment.history;

import genearcade.evaluation.Task;
import genearcade.evaluation.Workers;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.Setup;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One line of a run's history, from generation 1 to its tip, in which any generation can be had again. It is immutable. */
public final class Timeline {
    /**
     * What a generation was bred from, beside the one before it: enough to breed it again without playing a game.
     *
     * @param corrected whether its parents were evaluated again first, because they had been saved under other physics
     */
    public record Inputs(boolean corrected, Optional<Intervention> change, List<Episode> played) {
        public static final Inputs NONE = new Inputs(false, Optional.empty(), List.of());

        Run breed(Run previous, Function<Task, Evaluator> playing) {
            return (corrected
                            ? previous.corrected(playing.apply(previous.setup().task()))
                            : previous)
                    .next(change, playing);
        }
    }

    private final TimelineEntry lastEntry;
    private final Run tip;
    /** Up to this generation the evaluations are from a file, and are checked before anything new is bred from them. */
    private final int trustedAfter;

    private Timeline(TimelineEntry lastEntry, Run tip, int trustedAfter) {
        this.lastEntry = lastEntry;
        this.tip = tip;
        this.trustedAfter = trustedAfter;
    }

    public static Timeline start(Setup setup, Workers workers) {
        return from(Run.start(setup, workers), 0);
    }

    /** A line from a file, which remembers nothing before this generation but its statistics. */
    public static Timeline restored(Run run) {
        return from(run, run.number());
    }

    private static Timeline from(Run run, int trustedAfter) {
        Run first = run.withDiversity();
        return new Timeline(new TimelineEntry(first, Inputs.NONE, 0, null), first, trustedAfter);
    }

    /** The earliest generation that can be gone to. */
    public Run origin() {
        return lastEntry.at(1).checkpoint;
    }

    /** For a generation after the origin. */
    public Inputs inputs(int generation) {
        return lastEntry.at(generation).inputs;
    }

    /** This line as it was when a generation was its tip. */
    public Timeline upTo(int generation) {
        return new Timeline(lastEntry.at(generation), at(generation), Math.min(trustedAfter, generation));
    }

    /** One generation longer, with games that were played elsewhere. Empty if it does not call for just that many. */
    public Optional<Timeline> extended(Inputs saved) {
        Iterator<Episode> given = saved.played.iterator();
        try {
            Timeline longer = extended(tip, saved, task -> task.replaying(given), tip.number() + 1);
            return given.hasNext() ? Optional.empty() : Optional.of(longer);
        } catch (NoSuchElementException tooFew) {
            return Optional.empty();
        }
    }

    /** The latest generation that has been bred. */
    public Run tip() {
        return tip;
    }

    public Timeline extended(Workers workers) {
        return extended(tip, Optional.empty(), workers);
    }

    /** Another future for one of this line's generations, which leaves this one as it is. */
    public Timeline branch(Run from, Intervention change, Workers workers) {
        return extended(from, Optional.of(change), workers);
    }

    private Timeline extended(Run from, Optional<Intervention> change, Workers workers) {
        boolean outdated = from.number() <= trustedAfter && !from.playsAsEvaluated(workers);
        return extended(
                from,
                new Inputs(outdated, change, List.of()),
                workers::evaluator,
                Math.min(trustedAfter, from.number()));
    }

    private Timeline extended(Run from, Inputs plan, Function<Task, Evaluator> playing, int lastFromAFile) {
        long compacted = from.compact();
        List<Episode> played = new ArrayList<>();
        Run next = plan.breed(from, task -> offspring -> {
                    List<Evaluation> evaluations = playing.apply(task).evaluate(offspring);
                    evaluations.forEach(evaluation -> played.addAll(evaluation.episodes()));
                    return evaluations;
                })
                .withDiversityIfDue();
        Inputs inputs = new Inputs(plan.corrected, plan.change, List.copyOf(played));
        return new Timeline(
                new TimelineEntry(next, inputs, compacted, lastEntry.at(from.number())), next, lastFromAFile);
    }

    public Run at(int generation) {
        if (generation == tip.number()) {
            return tip;
        }
        Run run = lastEntry.at(generation).checkpoint;
        while (run.number() < generation) {
            run = after(run);
        }
        return run;
    }

    /** The generation that followed one before the tip. */
    public Run after(Run run) {
        return run.number() + 1 == tip.number()
                ? tip
                : lastEntry.at(run.number() + 1).replay(run);
    }

    /** The generations from the last one kept whole up to this one, which cost no more than it does alone. */
    public List<Run> stretchTo(int generation) {
        List<Run> stretch = new ArrayList<>(List.of(lastEntry.at(generation).checkpoint));
        while (stretch.get(stretch.size() - 1).number() < generation) {
            stretch.add(after(stretch.get(stretch.size() - 1)));
        }
        return stretch;
    }

    /** The generation in which so many games had been played, or the tip. */
    public int generationOfGame(long game) {
        return lastEntry.first(entry -> entry.counts.games() >= game).generation;
    }

    /** The generation in which the individual of that number was made. */
    public int generationOfBirth(long id) {
        return lastEntry.first(entry -> entry.counts.individuals() >= id).generation;
    }

    /** The first generation that reaches a limit, or else the tip. */
    public int firstToReach(StopCondition limits) {
        int solved = limits.untilSolved()
                ? tip.solver().map(Run.Discovery::generation).orElse(Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
        return Math.min(Math.min(limits.generations(), solved), generationOfGame(limits.games()));
    }

    /** Every interference, by the generation that was bred just after it. With the first setup, that is the whole recipe. */
    public SortedMap<Integer, Intervention> changes() {
        SortedMap<Integer, Intervention> changes = new TreeMap<>();
        for (TimelineEntry entry = lastEntry; entry.changes > 0; entry = entry.at(entry.generation - 1)) {
            int count = entry.changes;
            entry = entry.first(earlier -> earlier.changes >= count);
            changes.put(entry.generation, entry.inputs.change.orElseThrow());
        }
        return changes;
    }

    /** The first setup, and each that took its place, by the first generation that was bred with it. */
    public NavigableMap<Integer, Setup> setups() {
        NavigableMap<Integer, Setup> setups = new TreeMap<>(Map.of(1, origin().setup()));
        changes().forEach((generation, change) -> {
            if (!(change instanceof Intervention.Insert)) {
                setups.put(generation, change.appliedTo(setups.lastEntry().getValue()));
            }
        });
        return setups;
    }

    /** The last generation that the two lines have in common, or 0 if they are different runs. */
    public int sharedWith(Timeline other) {
        TimelineEntry end = lastEntry.at(Math.min(tip.number(), other.tip.number()));
        Predicate<TimelineEntry> apart = entry -> !entry.equals(other.lastEntry.at(entry.generation));
        return apart.test(lastEntry.at(1)) ? 0 : apart.test(end) ? end.first(apart).generation - 1 : end.generation;
    }

    /** Whether the other line holds all that this one does, as it will after being saved and opened. */
    boolean isRepeatedBy(Timeline other) {
        int length = tip.number();
        return length <= other.tip.number()
                && origin().number() >= other.origin().number()
                && TimelineEntry.essence(origin().setup())
                        .equals(TimelineEntry.essence(other.origin().setup()))
                && IntStream.rangeClosed(1, length)
                        .allMatch(generation -> lastEntry.at(generation).repeats(other.lastEntry.at(generation)));
    }

    /** An estimate of the memory that it takes after so many generations. */
    long bytesAfter(int generations) {
        return lastEntry.bytes - (generations == 0 ? 0 : lastEntry.at(generations).bytes);
    }
}
