/** Rows of genes, and the values that they may take. What a gene means is an encoding's business. */
@NullMarked
package genearcade.evolution.genome;

import org.jspecify.annotations.NullMarked;
