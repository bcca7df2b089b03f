/** The screens that a run's tab adds where the cars evolve: the parade, the two tracks and the garage. */
@NullMarked
package genearcade.ui.run.bodies;

import org.jspecify.annotations.NullMarked;
