/** Records of someone else's algorithm, and the starter programs that make them. */
@NullMarked
package genearcade.files.record;

import org.jspecify.annotations.NullMarked;
