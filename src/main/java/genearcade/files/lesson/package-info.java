/** A lesson folder: its pages in YAML, and their words in Markdown. */
@NullMarked
package genearcade.files.lesson;

import org.jspecify.annotations.NullMarked;
