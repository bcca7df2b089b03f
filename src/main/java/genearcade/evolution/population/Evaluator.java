package genearcade.evolution.population;

import java.util.List;

/** Finds how fit genomes are. It is all that evolution knows of a game. */
@FunctionalInterface
public interface Evaluator {

    /** One evaluation for each, in the same order. */
    List<Evaluation> evaluate(List<Offspring> offspring);
}
