/** The ways to make a child from two parents. Each draws a small record of what chance decided, and the record then makes the child. */
@NullMarked
package genearcade.evolution.crossover;

import org.jspecify.annotations.NullMarked;
