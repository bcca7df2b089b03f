package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Run;
import genearcade.lesson.PageScene;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The move to the moment that a lesson asks for.
 *
 * @param leadsThere whether a line is of the wanted run
 * @param disposable whether a line is the lesson's own, which need not be kept when it is left
 */
public record LessonSeek(PageScene.OfRun wanted, Predicate<Timeline> leadsThere, Predicate<Timeline> disposable) {
    TabState from(TabState now, TaskRunner taskRunner, FastForward.Progress progress) {
        Workers workers = taskRunner.workers();
        HistoryCursor here = now.first().cursor();
        boolean same = leadsThere.test(here.timeline());
        // The lesson's own line is cut back, since a future on the chart would give a prediction away.
        HistoryCursor start = disposable.test(here.timeline())
                ? here.replacedBy(
                        same
                                ? here.timeline()
                                        .upTo(Math.min(
                                                wanted.generation(),
                                                here.timeline().tip().number()))
                                : Timeline.start(wanted.setup(), workers))
                : same ? here : here.restart(wanted.setup(), workers);
        TabState bred = FastForward.to(wanted.generation())
                .run(
                        now.at(List.of(ViewState.closing(start.at(wanted.generation()))), 0, Optional.empty()),
                        false,
                        taskRunner,
                        progress);
        Run run = bred.first().run();
        if (run.number() != wanted.generation()
                || !run.generation().trace().phases().contains(wanted.phase())) {
            return bred;
        }
        ViewState viewState = ViewState.opening(bred.first().cursor()).in(wanted.phase());
        int child = wanted.child().orElse(viewState.child());
        ViewState chosen = child < viewState.trace().births().size() ? viewState.withChild(child) : viewState;
        // A page that goes on from a step of the same generation goes on with its child.
        boolean goesOn = same
                && now.first().run().number() == run.number()
                && now.first().followedBirth().isPresent();
        ViewState featuring =
                wanted.look().isEmpty() && (goesOn || wanted.child().isPresent()) ? chosen.followed() : chosen;
        return bred.at(
                List.of(wanted.look()
                        .flatMap(Inspection.View::of)
                        .map(view -> featuring
                                .watching(run.generation().fittest())
                                .inspecting(inspection -> inspection.in(view)))
                        .orElse(featuring)),
                0,
                Optional.empty());
    }
}
