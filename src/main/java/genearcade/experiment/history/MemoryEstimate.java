package genearcade.experiment.history;

import genearcade.evolution.Generation;
import genearcade.evolution.crossover.BlendShares;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.crossover.Recombination;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.Trace;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** About how many bytes the parts of a history take. {@code MemoryEstimateTest} holds the figures to the real heap. */
final class MemoryEstimate {
    private static final int ENTRY = 290;
    private static final int DIVERSITY = 70;
    private static final int EPISODE = 60;
    private static final int INDIVIDUAL = 90;
    private static final int BIRTH = 130;
    private static final int BOXED_NUMBER = 24;

    private MemoryEstimate() {}

    /** What every generation adds. */
    static long ofEntry(Run run, Timeline.Inputs inputs) {
        long bytes = ENTRY
                + run.history()
                        .latest()
                        .diversity()
                        .map(kept -> DIVERSITY + 4L * kept.bands())
                        .orElse(0L)
                + (long) run.generation().trace().newborn().size()
                        * run.setup().space().bytesLeftBehind();
        for (Episode episode : inputs.played()) {
            bytes += EPISODE
                    + (episode.entries().isEmpty()
                            ? 0
                            : 36 + 4L * episode.entries().size());
        }
        return bytes
                + inputs.change()
                        .<Long>map(change -> change instanceof Intervention.Insert insert
                                ? 2 * insert.genome().bytes()
                                : 2_000L)
                        .orElse(0L);
    }

    /** What a generation adds that is kept whole, with its parents and the records of its breeding. */
    static long ofWhole(Generation generation) {
        Trace trace = generation.trace();
        Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        // The founders' games are in no entry, and on many levels they outweigh the founders.
        long bytes = generation.number() == 1
                ? EPISODE * (generation.games() - generation.counts().individuals())
                : 0;
        for (List<Individual> group : Stream.concat(
                        trace.steps().stream().map(Step::population), Stream.of(trace.newborn()))
                .filter(counted::add)
                .toList()) {
            for (Individual one : group) {
                bytes += 4
                        + (counted.add(one)
                                ? INDIVIDUAL + 4L * (one.evaluation().episodes().size() - 1)
                                : 0)
                        + (counted.add(one.genome()) ? one.genome().bytes() : 0);
            }
        }
        for (Birth birth : trace.births()) {
            bytes += BIRTH
                    + birth.mutation().bytes()
                    + of(birth.recombination())
                    + (counted.add(birth.parents()) ? 2 * of(birth.parents().drawOfA(), counted) : 0);
        }
        return bytes
                + trace.mutants().stream()
                        .mapToLong(mutant -> 32 + mutant.mutation().bytes())
                        .sum();
    }

    private static long of(Recombination recombination) {
        if (recombination instanceof BlendShares blend) {
            return (long) BOXED_NUMBER * blend.shares().size();
        }
        return recombination instanceof CutSegments segments
                ? 16L * segments.cuts().size()
                : 0;
    }

    private static long of(SelectionDraw draw, Set<Object> counted) {
        if (draw instanceof SelectionDraw.Tournament tournament) {
            return 40 + 16L * tournament.entrants().size();
        }
        return draw instanceof SelectionDraw.Spin spin && counted.add(spin.wheel())
                ? BOXED_NUMBER / 2L * spin.wheel().slices().size()
                : 0;
    }
}
