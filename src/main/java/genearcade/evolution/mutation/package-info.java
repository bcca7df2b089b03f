/** The ways to change genes blindly. Each draws a record of the changes, and the record then makes the mutant. */
@NullMarked
package genearcade.evolution.mutation;

import org.jspecify.annotations.NullMarked;
