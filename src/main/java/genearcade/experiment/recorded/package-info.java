/** The runs of someone else's algorithm. All that is known of one is the genomes that it had played, so they are played again. */
@NullMarked
package genearcade.experiment.recorded;

import org.jspecify.annotations.NullMarked;
