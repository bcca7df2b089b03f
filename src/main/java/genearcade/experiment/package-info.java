/** Runs: how one is set up, bred, remembered, traced and compared. Threads, playback speed, locale and JDK change no result. */
@NullMarked
package genearcade.experiment;

import org.jspecify.annotations.NullMarked;
