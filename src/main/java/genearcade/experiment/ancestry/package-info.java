/** Who an individual's parents were, and where each of its genes came from. */
@NullMarked
package genearcade.experiment.ancestry;

import org.jspecify.annotations.NullMarked;
