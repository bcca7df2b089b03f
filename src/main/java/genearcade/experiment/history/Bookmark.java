package genearcade.experiment.history;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.run.FeaturedOffspring;

/**
 * One moment of a run: a generation, a phase of its breeding, and whom that features.
 *
 * @param child which of the generation's births, from 0
 * @param mutant which of its mutants
 */
public record Bookmark(HistoryCursor place, Phase phase, int child, int mutant) {
    /** At the end of the generation. */
    public static Bookmark at(HistoryCursor place) {
        return new Bookmark(
                place, Phase.PLAY, FeaturedOffspring.child(place.run()), FeaturedOffspring.mutant(place.run()));
    }

    /** The same moment, from which all that a tab had can be returned to. */
    public Bookmark keeping(HistoryCursor left) {
        return new Bookmark(place.keeping(left), phase, child, mutant);
    }
}
