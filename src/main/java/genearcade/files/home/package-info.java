/** The folder in which a user's work outlasts the window. Several windows may share it. */
@NullMarked
package genearcade.files.home;

import org.jspecify.annotations.NullMarked;
