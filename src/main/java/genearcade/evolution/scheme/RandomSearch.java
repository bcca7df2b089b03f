package genearcade.evolution.scheme;

import genearcade.evolution.Generation;
import genearcade.evolution.PopulationInitializer;
import genearcade.evolution.RandomStreams;
import genearcade.evolution.Scheme;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.trace.Phase;
import java.util.List;

/** No evolution at all: every generation is new founders. It is the baseline that shows what breeding adds. */
public record RandomSearch(PopulationInitializer initializer) implements Scheme {

    @Override
    public Generation breed(Generation current, RandomStreams random, Evaluator evaluator) {
        return current.followedBy(initializer.draw(current.number() + 1, current.counts(), random, evaluator));
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.PLAY);
    }
}
