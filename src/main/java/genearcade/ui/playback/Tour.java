package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Setup;
import genearcade.ui.stage.Footage;
import genearcade.ui.stage.Pace;
import genearcade.ui.story.Cast;
import genearcade.ui.story.Position;

/** The way in which a tab leads through a run: which steps it shows, and for how long. */
public interface Tour {

    /** Who is on the stage at a step, and by which rules they play. */
    record Staging(Setup setup, Cast cast) {}

    Itinerary forward(Itinerary from, Workers workers);

    Itinerary backward(Itinerary from);

    Staging staging(Position position);

    /** Whether to halt at the first solve, so that the viewer can choose how to go on. */
    boolean stopsAtSolve();

    Pace pace(Position position, Footage<?, ?> footage);

    /** How long the step's own animation takes, in seconds at speed 1. */
    double animationSeconds(Phase phase);

    /** How long the step stays while playing, in seconds at speed 1. */
    double seconds(Moment moment);

    /** The frame at which the sliding window opens: before it, all the games are the same. */
    static int calmFrom(Position position, Footage<?, ?> footage) {
        if (position.inspection().isPresent()) {
            return Moment.firstFrame(position, footage);
        }
        return footage.cast()
                .window()
                .map(GeneRange::start)
                .filter(start ->
                        !position.atFirstSolve() && start < footage.focusTake().length())
                .orElse(0);
    }
}
