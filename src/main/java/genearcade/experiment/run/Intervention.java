package genearcade.experiment.run;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import java.util.Optional;

/** Someone's interference with a run. It takes effect just before the next generation is bred. */
public sealed interface Intervention {

    /** Goes on with other settings. Where they score a game differently, the population is scored again. */
    record NewSettings(Setup setup) implements Intervention {}

    /**
     * Puts a genome in the place of the least fit individual.
     *
     * @param original the individual that it is an edited copy of, if it is one
     */
    record Insert(Genome genome, Optional<Individual> original) implements Intervention {}
}
