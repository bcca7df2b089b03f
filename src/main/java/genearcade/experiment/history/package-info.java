/** Going back. A timeline keeps the games that were played, and breeds any generation again from them. */
@NullMarked
package genearcade.experiment.history;

import org.jspecify.annotations.NullMarked;
