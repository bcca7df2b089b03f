package genearcade.evolution.population;

import genearcade.evolution.genome.Genome;
import java.util.Comparator;

/**
 * A genome and its evaluation. It never changes: a mutant is a new individual.
 *
 * @param id its number in the run, counting from 1
 * @param games how many games the run had played, up to and including this individual's
 */
public record Individual(long id, long games, Genome genome, Evaluation evaluation) {

    public static final Comparator<Individual> FITTEST_FIRST = (a, b) -> Double.compare(b.fitness(), a.fitness());

    public double fitness() {
        return evaluation.fitness();
    }

    /** The kind of behaviour that it showed on its first level. */
    public int niche() {
        return evaluation.episodes().get(0).niche();
    }

    /** The same individual, judged by other rules or on other levels. */
    public Individual with(Evaluation other) {
        return new Individual(id, games, genome, other);
    }

    /** Whether the genome has every gene that this individual's games read, and so must play the same games. */
    public boolean playsLike(Genome other) {
        EntriesRead entries = evaluation.entries();
        return entries.isEmpty() ? genome.sharedPrefix(other) >= evaluation.genesUsed() : entries.agree(genome, other);
    }
}
