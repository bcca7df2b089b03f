/** Alternatives to the textbook's generational loop. */
@NullMarked
package genearcade.evolution.scheme;

import org.jspecify.annotations.NullMarked;
