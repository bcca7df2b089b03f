/** Individuals, and how they come by their fitness. They lie below the operators, so that no packages form a cycle. */
@NullMarked
package genearcade.evolution.population;

import org.jspecify.annotations.NullMarked;
