package genearcade.ui.hand;

import genearcade.evolution.population.Individual;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.picture.stage.StageReplay;
import java.util.OptionalInt;

/**
 * What the tab shows at one moment.
 *
 * @param driving whether a child is still on its way, so that its result is not to be given away
 */
record HandScene(HandState state, StageReplay<?, ?> replay, boolean driving) {
    HandRun run() {
        return state.run();
    }

    /** The games whose results are out. */
    int games() {
        return run().games() - (driving ? 1 : 0);
    }

    String score(Individual car) {
        return replay.scores().brief(car.fitness());
    }

    /** Whether the child that has just driven is the first of the run to get out. */
    boolean justSolved() {
        return state.birth().isPresent()
                && !driving
                && run().yours().solvedAfter().equals(OptionalInt.of(run().games()));
    }
}
