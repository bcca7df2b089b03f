package genearcade.evolution.population;

import genearcade.evolution.genome.Genome;
import java.util.List;

/** A genome that waits to be evaluated, with the individuals that it was made from. */
public record Offspring(Genome genome, List<Individual> relatives) {

    public static Offspring unrelated(Genome genome) {
        return new Offspring(genome, List.of());
    }
}
