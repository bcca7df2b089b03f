/** Starts the application, and puts the window together. */
@NullMarked
package genearcade.ui.window;

import org.jspecify.annotations.NullMarked;
