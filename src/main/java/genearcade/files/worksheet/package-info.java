/** One real generation as a page to work out by hand, and its key. */
@NullMarked
package genearcade.files.worksheet;

import org.jspecify.annotations.NullMarked;
