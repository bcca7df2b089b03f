/** The saved run, with all its lines of history. */
@NullMarked
package genearcade.files.run;

import org.jspecify.annotations.NullMarked;
