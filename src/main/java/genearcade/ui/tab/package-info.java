/** The tabs, each of which puts panels around a playback. */
@NullMarked
package genearcade.ui.tab;

import org.jspecify.annotations.NullMarked;
