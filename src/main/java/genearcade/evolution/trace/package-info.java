/** What happened in one generation, step by step. The window draws these records, so it can only show what happened. */
@NullMarked
package genearcade.evolution.trace;

import org.jspecify.annotations.NullMarked;
