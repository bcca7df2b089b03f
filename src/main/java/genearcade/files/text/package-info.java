/** Safe reading and writing, and text and YAML with line numbers. */
@NullMarked
package genearcade.files.text;

import org.jspecify.annotations.NullMarked;
