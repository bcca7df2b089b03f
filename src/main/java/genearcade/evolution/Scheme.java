package genearcade.evolution;

import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import java.util.ArrayList;
import java.util.List;

/** The order in which the operators act, and the rule for who survives. {@link GeneticAlgorithm} is the usual one. */
public interface Scheme {

    /** The same generation and seed always give the same successor. */
    Generation breed(Generation current, RandomStreams random, Evaluator evaluator);

    /** The phases of its generations, when chance skips none. */
    List<Phase> phases();

    /** Of individuals that it did not breed, such as the founders, those that it keeps. Both lists are fittest first. */
    default List<Individual> survivors(List<Individual> ranked) {
        return ranked;
    }

    /** The population once an outsider has joined it, which is in the place of the least fit unless the scheme knows better. */
    default List<Individual> admitting(Individual outsider, List<Individual> ranked) {
        List<Individual> changed = new ArrayList<>(ranked);
        changed.set(changed.size() - 1, outsider);
        return Ranking.of(changed);
    }

    /** Whether it can breed a population of one size into one of another. */
    default boolean canResize() {
        return true;
    }
}
