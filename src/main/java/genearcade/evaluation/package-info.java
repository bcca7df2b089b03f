/** Plays genomes on their levels to find their fitness. The shortcuts that skip playing are here too, and none changes a result. */
@NullMarked
package genearcade.evaluation;

import org.jspecify.annotations.NullMarked;
