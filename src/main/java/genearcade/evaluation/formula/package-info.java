/** Fitness formulas: arithmetic over a finished game's quantities. A formula is data, and can run no code. */
@NullMarked
package genearcade.evaluation.formula;

import org.jspecify.annotations.NullMarked;
