package genearcade.experiment.run;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Placement;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses which of a generation's many children, and which mutant, to show first. */
public final class FeaturedOffspring {
    private FeaturedOffspring() {}

    /** The fittest of those in whom the most happened. So a featured child is not a typical one. */
    public static int child(Run run) {
        Set<Long> housed = run.generation().trace().placements().stream()
                .filter(Placement::stays)
                .map(placement -> placement.child().id())
                .collect(Collectors.toSet());
        return best(
                run.generation().trace().births(),
                Comparator.comparing(
                                (Birth birth) -> housed.contains(birth.child().id()))
                        .thenComparing(Birth::crossed)
                        .thenComparing(birth -> birth.mutation().changesAnything())
                        .thenComparing(Birth::changedGame)
                        .thenComparing(FeaturedOffspring::mixed)
                        .thenComparing(birth -> birth.child().fitness()));
    }

    public static int mutant(Run run) {
        return best(
                run.generation().trace().mutants(),
                Comparator.comparingDouble(mutant -> mutant.after().fitness()
                                == mutant.before().fitness()
                        ? 0
                        : Math.abs(mutant.after().fitness() - mutant.before().fitness())));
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
