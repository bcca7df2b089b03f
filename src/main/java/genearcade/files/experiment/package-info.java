/** Comparisons, sweeps and runs written down in full, so that they can be shown or run again anywhere. */
@NullMarked
package genearcade.files.experiment;

import org.jspecify.annotations.NullMarked;
