package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.ui.story.Cast;
import genearcade.ui.story.Position;

/** A tour that leads each run through the phases of its generations, whatever the other runs do. */
interface PhaseTour extends Tour {

    Position nextStep(Position position, Workers workers);

    /** The step before, or this one if it is the first of all. */
    Position previousStep(Position position);

    @Override
    default Itinerary forward(Itinerary from, Workers workers) {
        return from.forward(position -> nextStep(position, workers));
    }

    @Override
    default Itinerary backward(Itinerary from) {
        return from.map(this::previousStep);
    }

    @Override
    default Staging staging(Position position) {
        return new Staging(position.stagedSetup(), Cast.at(position));
    }
}
