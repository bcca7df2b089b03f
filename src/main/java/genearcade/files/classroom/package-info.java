/** A student's hand-in, and a whole class's: reading them, running their results again, and pooling them. */
@NullMarked
package genearcade.files.classroom;

import org.jspecify.annotations.NullMarked;
