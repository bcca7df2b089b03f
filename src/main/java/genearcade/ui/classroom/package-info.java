/** The teacher's view of a folder of hand-ins: the answers, the pooled sweeps and the race. */
@NullMarked
package genearcade.ui.classroom;

import org.jspecify.annotations.NullMarked;
