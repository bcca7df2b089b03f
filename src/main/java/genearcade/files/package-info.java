/** Everything that is read or written. What cannot be used becomes a refusal that names the file, the line and what would be right. */
@NullMarked
package genearcade.files;

import org.jspecify.annotations.NullMarked;
