/** What belongs to the window as a whole: its appearance, and the parts that commands act on. */
@NullMarked
package genearcade.ui.shell;

import org.jspecify.annotations.NullMarked;
