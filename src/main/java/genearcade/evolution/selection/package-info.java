/** The ways to choose parents. This is where fitness acts: crossover and mutation are blind to it. */
@NullMarked
package genearcade.evolution.selection;

import org.jspecify.annotations.NullMarked;
