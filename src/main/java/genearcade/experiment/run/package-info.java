/** A run as it stands after one generation, with its statistics. It is a function of its setup and seed. */
@NullMarked
package genearcade.experiment.run;

import org.jspecify.annotations.NullMarked;
