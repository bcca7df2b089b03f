package genearcade.evolution.trace;

import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.crossover.Recombination;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import java.util.Optional;

/** The whole record of one child: applying it to the parents' genomes gives the child's. */
public record Birth(
        Parents parents,
        Optional<WindowPosition> window,
        Recombination recombination,
        GeneChanges mutation,
        Individual child) {

    public static Genome cross(Parents parents, Optional<WindowPosition> window, Recombination recombination) {
        Genome crossed = recombination.apply(parents.a().genome(), parents.b().genome());
        return window.isPresent() ? window.get().copyPrefixInto(crossed) : crossed;
    }

    /** The child's genome after crossover and before mutation. */
    public Genome unmutated() {
        return cross(parents, window, recombination);
    }

    /** The same birth up to the crossover, given the child as that left it. */
    public Birth beforeMutation(Individual unmutated) {
        return new Birth(parents, window, recombination, GeneChanges.SKIPPED, unmutated);
    }

    /** False when chance skipped the crossover. */
    public boolean crossed() {
        return !(recombination instanceof CutSegments segments
                && segments.cuts().isEmpty());
    }

    /** Whether the child's game ended unlike both of its parents' games. */
    public boolean changedGame() {
        return !child.evaluation().equals(parents.a().evaluation())
                && !child.evaluation().equals(parents.b().evaluation());
    }
}
