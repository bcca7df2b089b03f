package genearcade.experiment;

import genearcade.evolution.population.Individual;
import java.util.List;

/** Looks up how individuals came to be. It is quickest when asked for the youngest first, and is for one thread. */
public final class Ancestry {
    private final Timeline timeline;
    private List<Run> stretch = List.of();

    public Ancestry(Timeline timeline) {
        this.timeline = timeline;
    }

    public Descent of(Individual individual) {
        return of(individual.id());
    }

    public Descent of(long id) {
        int generation = timeline.generationOfBirth(id);
        if (stretch.isEmpty()
                || generation < stretch.get(0).number()
                || generation >= stretch.get(0).number() + stretch.size()) {
            stretch = timeline.stretchTo(generation);
        }
        return Descent.of(id, stretch.get(generation - stretch.get(0).number()));
    }
}
