/** A genetic algorithm that knows no game. Start with {@link genearcade.evolution.GeneticAlgorithm}, which breeds one generation from the one before. */
@NullMarked
package genearcade.evolution;

import org.jspecify.annotations.NullMarked;
