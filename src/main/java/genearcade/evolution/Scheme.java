package genearcade.evolution;

import genearcade.evolution.population.Evaluator;
import genearcade.evolution.trace.Phase;
import java.util.List;

/** The order in which the operators act, and the rule for who survives. {@link GeneticAlgorithm} is the usual one. */
public interface Scheme {

    /** The same generation and seed always give the same successor. */
    Generation breed(Generation current, RandomStreams random, Evaluator evaluator);

    /** The phases of its generations, when chance skips none. */
    List<Phase> phases();

    /** Whether it can breed a population of one size into one of another. */
    default boolean canResize() {
        return true;
    }
}
