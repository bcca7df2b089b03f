/** Setup and genome files, and the setups and levels that are built in. */
@NullMarked
package genearcade.files.setup;

import org.jspecify.annotations.NullMarked;
