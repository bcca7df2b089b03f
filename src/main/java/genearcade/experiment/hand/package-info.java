/** A run in which a person does the work of the operators, beside the run that the algorithm makes of the same first generation. */
@NullMarked
package genearcade.experiment.hand;

import org.jspecify.annotations.NullMarked;
