/** The four worlds' level formats, and how to tell one kind of file from another. */
@NullMarked
package genearcade.files.level;

import org.jspecify.annotations.NullMarked;
