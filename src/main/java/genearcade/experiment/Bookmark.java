package genearcade.experiment;

import genearcade.evolution.trace.Phase;

/**
 * One moment of a run: a generation, a phase of its breeding, and whom that features.
 *
 * @param child which of the generation's births, from 0
 * @param mutant which of its mutants
 */
public record Bookmark(Place place, Phase phase, int child, int mutant) {
    /** At the end of the generation. */
    public static Bookmark at(Place place) {
        return new Bookmark(place, Phase.PLAY, Feature.child(place.run()), Feature.mutant(place.run()));
    }

    /** The same moment, from which all that a tab had can be returned to. */
    public Bookmark keeping(Place left) {
        return new Bookmark(place.keeping(left), phase, child, mutant);
    }
}
