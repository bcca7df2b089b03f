package genearcade.evolution.trace;

import genearcade.evolution.population.Individual;
import java.util.Optional;

/**
 * A child came to its niche.
 *
 * @param holder who was there at that moment, which may be an earlier child of the same generation
 */
public record Placement(Individual child, Optional<Individual> holder) {
    /** A tie leaves the holder in place. */
    public boolean stays() {
        return holder.isEmpty() || child.fitness() > holder.get().fitness();
    }
}
