/** Several setups over many seeds, and whether luck could explain the difference. */
@NullMarked
package genearcade.experiment.compare;

import org.jspecify.annotations.NullMarked;
