package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.Setup;
import genearcade.ui.stage.ReplaySpeed;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;
import java.util.Optional;

/** The way in which a tab leads through a run: which steps it shows, and for how long. */
public interface StepSequence {

    /** Who is on the stage at a step, and by which rules they play. */
    record Staging(Setup setup, StageCast cast) {}

    TabState forward(TabState from, Workers workers);

    TabState backward(TabState from);

    Staging staging(ViewState position);

    /** What the next step will show, where the runs go through phases. */
    default Optional<Phase> nextPhase(ViewState position) {
        return Optional.empty();
    }

    /** Whether to halt at the first solve, so that the viewer can choose how to go on. */
    boolean stopsAtSolve();

    /** Whether it can be moved on by generations, which runs that are kept level by games cannot. */
    default boolean countsGenerations() {
        return true;
    }

    ReplaySpeed pace(ViewState position, StageReplay<?, ?> stageReplay);

    /** How long the step's own animation takes, in seconds at speed 1. */
    double animationSeconds(Phase phase);

    /** How long the step stays while playing, in seconds at speed 1. */
    double seconds(StepViewData moment);

    /** The frame at which the sliding window opens: before it, all the games are the same. */
    static int calmFrom(ViewState position, StageReplay<?, ?> stageReplay) {
        if (position.inspection().isPresent()) {
            return StepViewData.firstFrame(position, stageReplay);
        }
        return stageReplay
                .cast()
                .window()
                .map(GeneRange::start)
                .filter(start -> !position.atFirstSolve()
                        && start < stageReplay.focusTake().length())
                .orElse(0);
    }
}
