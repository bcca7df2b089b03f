package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.experiment.Timeline;
import genearcade.lesson.Shot;
import genearcade.ui.story.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The move to the moment that a lesson asks for.
 *
 * @param leadsThere whether a line is of the wanted run
 * @param disposable whether a line is the lesson's own, which need not be kept when it is left
 */
public record Approach(Shot.OfRun wanted, Predicate<Timeline> leadsThere, Predicate<Timeline> disposable) {
    Itinerary from(Itinerary now, Workers workers, Errand errand) {
        Place here = now.first().place();
        boolean same = leadsThere.test(here.timeline());
        // The lesson's own line is cut back, since a future on the chart would give a prediction away.
        Place start = disposable.test(here.timeline())
                ? here.replacedBy(
                        same
                                ? here.timeline()
                                        .upTo(Math.min(
                                                wanted.generation(),
                                                here.timeline().tip().number()))
                                : Timeline.start(wanted.setup(), workers))
                : same ? here : here.restart(wanted.setup(), workers);
        Itinerary bred = Sprint.to(wanted.generation())
                .run(
                        now.at(List.of(Position.closing(start.at(wanted.generation()))), 0, Optional.empty()),
                        false,
                        workers,
                        errand);
        Run run = bred.first().run();
        if (run.number() != wanted.generation()
                || !run.generation().trace().phases().contains(wanted.phase())) {
            return bred;
        }
        Position position = Position.opening(bred.first().place()).in(wanted.phase());
        int child = wanted.child().orElse(position.child());
        return bred.at(
                List.of(child < position.trace().births().size() ? position.withChild(child) : position),
                0,
                Optional.empty());
    }
}
