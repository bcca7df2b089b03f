package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;

/** A sequence that leads each run through the phases of its generations, whatever the other runs do. */
interface PhaseSequence extends StepSequence {

    ViewState nextStep(ViewState position, Workers workers);

    /** The step before, or this one if it is the first of all. */
    ViewState previousStep(ViewState position);

    @Override
    default TabState forward(TabState from, Workers workers) {
        return from.forward(position -> nextStep(position, workers));
    }

    @Override
    default TabState backward(TabState from) {
        return from.map(this::previousStep);
    }

    @Override
    default Staging staging(ViewState position) {
        return new Staging(position.stagedSetup(), StageCast.at(position));
    }
}
