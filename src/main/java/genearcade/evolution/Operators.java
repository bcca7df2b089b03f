package genearcade.evolution;

import genearcade.evolution.crossover.Crossover;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.crossover.Recombination;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.mutation.Mutation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.Selection;
import genearcade.evolution.trace.WindowPosition;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The operators that a scheme puts together, how often each acts, and on which genes.
 *
 * @param crossoverChance the chance that a family is crossed at all
 * @param mutationChance the chance that an individual is open to mutation at all
 */
public record Operators(
        GeneSpace space,
        Selection selection,
        Crossover crossover,
        double crossoverChance,
        GeneScope crossoverScope,
        Mutation mutation,
        double mutationChance,
        GeneScope mutationScope) {

    public boolean drawsToCross(UniformRandomProvider random) {
        return random.nextDouble() < crossoverChance;
    }

    public boolean drawWhetherToMutate(UniformRandomProvider random) {
        return random.nextDouble() < mutationChance;
    }

    /** Where chance skips the crossover, the child is a copy of parent A. */
    public Recombination drawCrossover(Parents parents, Optional<WindowPosition> window, UniformRandomProvider random) {
        return drawsToCross(random)
                ? crossover.draw(within(window, crossoverScope, parents.both()), random)
                : CutSegments.COPY_OF_A;
    }

    /** The relatives' games say which genes were played, for a scope that goes by that. */
    public GeneChanges drawMutation(
            Genome genome, List<Individual> relatives, Optional<WindowPosition> window, UniformRandomProvider random) {
        return mutation.draw(genome, space, within(window, mutationScope, relatives), random);
    }

    private static GeneRange within(Optional<WindowPosition> window, GeneScope scope, List<Individual> relatives) {
        return window.isPresent() ? window.get().open() : scope.of(relatives);
    }
}
