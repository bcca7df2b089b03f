package genearcade.experiment;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import java.util.Optional;

/** Someone's interference with a run. It takes effect just before the next generation is bred. */
public sealed interface Change {

    /** Goes on with other settings. Where they score a game differently, the population is scored again. */
    record Retune(Setup setup) implements Change {}

    /**
     * Puts a genome in the place of the least fit individual.
     *
     * @param original the individual that it is an edited copy of, if it is one
     */
    record Insert(Genome genome, Optional<Individual> original) implements Change {}
}
