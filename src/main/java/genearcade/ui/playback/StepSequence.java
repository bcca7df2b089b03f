package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.stage.ReplaySpeed;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.ViewState;
import java.util.Optional;

/** The way in which a tab leads through a run: which steps it shows, and for how long. */
public interface StepSequence {

    /** Who is on the stage at a step, and by which rules they play. */
    record Staging(Setup setup, Lineup lineup) {}

    TabState forward(TabState from, Workers workers);

    TabState backward(TabState from);

    Staging staging(ViewState viewState, Workers workers);

    /** What the next step will show, where the runs go through phases. */
    default Optional<Phase> nextPhase(ViewState viewState) {
        return Optional.empty();
    }

    /** Whether to halt at the first solve, so that the viewer can choose how to go on. */
    boolean stopsAtSolve();

    ReplaySpeed replaySpeed(ViewState viewState, StageReplay<?, ?> stageReplay);

    /** How long the step's own animation takes, in seconds at speed 1. */
    double animationSeconds(Phase phase);

    /** How long the step stays while playing, in seconds at speed 1. */
    double seconds(StepViewData stepData);

    /** The frame at which the sliding window opens: before it, all the games are the same. */
    static int calmFrom(ViewState viewState, StageReplay<?, ?> stageReplay) {
        if (viewState.inspection().isPresent()) {
            return StepViewData.firstFrame(viewState, stageReplay);
        }
        return stageReplay
                .lineup()
                .window()
                .or(() -> viewState
                        .earlierWindow()
                        .filter(any -> viewState.phase().compareTo(Phase.WINDOW) < 0))
                .map(GeneRange::start)
                .filter(start -> !viewState.atFirstSolve()
                        && start < stageReplay.focusRecording().length())
                .orElse(0);
    }
}
