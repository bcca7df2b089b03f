/** Leads a student through a lesson: predict, run, explain. */
@NullMarked
package genearcade.ui.lesson;

import org.jspecify.annotations.NullMarked;
