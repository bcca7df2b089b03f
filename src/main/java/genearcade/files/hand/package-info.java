/** The file of a run that was bred by hand. */
@NullMarked
package genearcade.files.hand;

import org.jspecify.annotations.NullMarked;
