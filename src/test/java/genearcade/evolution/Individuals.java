package genearcade.evolution;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.EntriesRead;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import java.util.List;

/** Individuals that never played, for tests. */
public final class Individuals {

    private Individuals() {}

    public static Individual of(long id, Genome genome, double fitness) {
        return new Individual(id, id, genome, evaluation(fitness, genome.length(), 0));
    }

    public static Evaluation evaluation(double fitness, int genesUsed, int progressGene) {
        return Evaluation.of(List.of(
                new Episode(fitness, genesUsed, progressGene, 0, 0, false, EntriesRead.NONE, Episode.NO_NICHE)));
    }
}
