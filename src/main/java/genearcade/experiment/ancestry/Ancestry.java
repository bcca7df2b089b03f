package genearcade.experiment.ancestry;

import genearcade.evolution.population.Individual;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Run;
import java.util.List;

/** Looks up how individuals came to be. It is quickest when asked for the youngest first, and is for one thread. */
public final class Ancestry {
    private final Timeline timeline;
    private List<Run> stretch = List.of();

    public Ancestry(Timeline timeline) {
        this.timeline = timeline;
    }

    public Parentage of(Individual individual) {
        return of(individual.id());
    }

    public Parentage of(long id) {
        int generation = timeline.generationOfBirth(id);
        if (stretch.isEmpty()
                || generation < stretch.get(0).number()
                || generation >= stretch.get(0).number() + stretch.size()) {
            stretch = timeline.stretchTo(generation);
        }
        return Parentage.of(id, stretch.get(generation - stretch.get(0).number()));
    }
}
