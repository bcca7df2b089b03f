package genearcade.evolution;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import java.util.List;

/**
 * Which genes an operator may touch.
 *
 * @param span for {@link Kind#NEAR_END}, how many genes
 */
public record GeneScope(Kind kind, int span) {

    /** The choices, from the widest to the narrowest. */
    public enum Kind {
        ALL,
        /** Only those that a game read. A change anywhere else alters nothing for now. */
        PLAYED,
        /** Only the last few that it read, which is where it went wrong. */
        NEAR_END
    }

    /** Where there are two parents, the longer game counts. */
    public GeneRange of(List<Individual> relatives) {
        int end = 1;
        for (Individual relative : relatives) {
            end = Math.max(
                    end,
                    kind == Kind.ALL
                            ? relative.genome().length()
                            : relative.evaluation().genesUsed());
        }
        return new GeneRange(kind == Kind.NEAR_END ? Math.max(0, end - span) : 0, end);
    }
}
