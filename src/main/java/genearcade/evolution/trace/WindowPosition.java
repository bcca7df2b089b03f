package genearcade.evolution.trace;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;

/**
 * Where the sliding window stood for one generation, and whose genes were copied before it.
 *
 * @param anchor how many genes the leader's game had read at the moment that the window follows
 * @param stuckFor how many generations had passed without progress
 * @param reachedBack whether it opened earlier for that
 */
public record WindowPosition(
        Individual leader, Anchor anchoredAt, int anchor, GeneRange open, int stuckFor, boolean reachedBack) {

    /** The moment of the leader's game that the window follows. */
    public enum Anchor {
        /** Right where a game can go on for long after it last got anywhere. */
        PROGRESS,
        /** Right where merely going on is what leads to progress. */
        END
    }

    public GeneRange prefix() {
        return GeneRange.first(open.start());
    }

    public Genome copyPrefixInto(Genome genome) {
        return genome.withGenesOf(leader.genome(), prefix());
    }
}
