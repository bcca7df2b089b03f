/** Pictures of a run whose cars evolve: a population of them, their parade, and those that race each other. */
@NullMarked
package genearcade.ui.picture.body;

import org.jspecify.annotations.NullMarked;
