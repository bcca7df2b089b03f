/** Keeps a user's work in the home folder as it changes, and asks where other files should go. */
@NullMarked
package genearcade.ui.storage;

import org.jspecify.annotations.NullMarked;
