/** One setup with a setting or two varied, each value over many seeds, and what can be said of the results. */
@NullMarked
package genearcade.experiment.sweep;

import org.jspecify.annotations.NullMarked;
