/** Individuals, and how they come by their fitness. */
@NullMarked
package genearcade.evolution.population;

import org.jspecify.annotations.NullMarked;
