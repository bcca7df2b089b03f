package genearcade.world;

import java.util.Collections;
import java.util.List;

/**
 * The parts of a world's player that genes may shape, such as a car's engine. Whatever a level works out once and shares
 * between its games must hold for every body.
 */
public interface BodyPlan<G extends Game> {
    /** In the order of their genes. */
    List<String> parts();

    /** A game whose player has this body: for each part, a size from 0 to 1. */
    G newGame(Level<G> level, List<Double> sizes);

    /** A plan that leaves nothing to genes: every part is of half size. */
    default BodyPlan<G> middling() {
        return new Middling<>(this);
    }

    /** See {@link #middling()}. */
    record Middling<G extends Game>(BodyPlan<G> whole) implements BodyPlan<G> {
        @Override
        public List<String> parts() {
            return List.of();
        }

        @Override
        public G newGame(Level<G> level, List<Double> sizes) {
            return whole.newGame(level, Collections.nCopies(whole.parts().size(), 0.5));
        }
    }
}
