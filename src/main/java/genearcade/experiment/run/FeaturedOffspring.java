package genearcade.experiment.run;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Placement;
import genearcade.evolution.trace.Trace;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses which of a generation's many children, and which mutant, to show first. */
public final class FeaturedOffspring {
    private FeaturedOffspring() {}

    /** The first to win, or else the fittest of those in whom the most happened. So a featured child is not a typical one. */
    public static int child(Run run) {
        Set<Long> housed = run.generation().trace().placements().stream()
                .filter(Placement::stays)
                .map(placement -> placement.child().id())
                .collect(Collectors.toSet());
        return best(
                run.generation().trace().births(),
                Comparator.comparing((Birth birth) -> run.justWon()
                                && run.solver().orElseThrow().individual().id()
                                        == birth.child().id())
                        .thenComparing(birth -> housed.contains(birth.child().id()))
                        .thenComparing(Birth::crossed)
                        .thenComparing(birth -> birth.mutation().changesAnything())
                        .thenComparing(Birth::changedGame)
                        .thenComparing(FeaturedOffspring::mixed)
                        .thenComparing(birth -> birth.child().fitness()));
    }

    /** That of the featured child, or else the one whose fitness changed most. */
    public static int mutant(Run run) {
        Trace trace = run.generation().trace();
        return mutantOf(trace, child(run))
                .orElseGet(() -> best(
                        trace.mutants(),
                        Comparator.comparingDouble(mutant ->
                                mutant.after().fitness() == mutant.before().fitness()
                                        ? 0
                                        : Math.abs(mutant.after().fitness()
                                                - mutant.before().fitness()))));
    }

    /** Which mutant a child became, if it joined the population and mutated there in the same generation. */
    public static OptionalInt mutantOf(Trace trace, int child) {
        return IntStream.range(
                        0, child < trace.births().size() ? trace.mutants().size() : 0)
                .filter(mutant -> trace.mutants().get(mutant).before().id()
                        == trace.births().get(child).child().id())
                .findFirst();
    }

    /** Whether crossover made something other than a copy of a parent. */
    private static boolean mixed(Birth birth) {
        if (!birth.child().evaluation().entries().isEmpty()) {
            // Most of a table is never read, so two individuals' tables always differ somewhere.
            return birth.parents().a().id() != birth.parents().b().id();
        }
        Genome crossed = birth.recombination()
                .apply(birth.parents().a().genome(), birth.parents().b().genome());
        return birth.parents().both().stream()
                .noneMatch(parent -> parent.genome().equals(crossed));
    }

    private static <T> int best(List<T> items, Comparator<T> order) {
        return items.isEmpty() ? 0 : items.indexOf(Collections.max(items, order));
    }
}
