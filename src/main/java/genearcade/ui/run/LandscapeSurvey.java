package genearcade.ui.run;

import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.landscape.FitnessMap;
import genearcade.experiment.landscape.Slice;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A slice of the fitness landscape under the population. It is surveyed only while it is on show. */
final class LandscapeSurvey {
    /** A map, and the individual that it was cut through. */
    record Result(FitnessMap map, Individual through) {}

    /** The two genes that vary. */
    record Axes(int across, int up) {}

    private final RunPlayer runPlayer;

    private final Workers workers;
    private final LatestTask<Result> result;
    private final ObjectProperty<Axes> axes = new SimpleObjectProperty<>(new Axes(0, 1));
    private Optional<Slice> wanted = Optional.empty();
    private boolean shown;

    LandscapeSurvey(Playback playback, TaskRunner taskRunner) {
        runPlayer = playback.runPlayers().get(0);

        workers = taskRunner.workers();
        result = new LatestTask<>(taskRunner, playback.notice()::fail);
        runPlayer.stepData().addListener((any, before, now) -> setShown(shown));
    }

    LatestTask<Result> result() {
        return result;
    }

    ReadOnlyObjectProperty<Axes> axes() {
        return axes;
    }

    /** Choosing the other axis's gene swaps the two. */
    void choose(int across, int up) {
        axes.set(across == up ? new Axes(axes.get().up, axes.get().across) : new Axes(across, up));
        setShown(shown);
    }

    void setShown(boolean now) {
        shown = now;
        Optional<Slice> slice = viewState()
                .filter(at -> shown && SummaryKind.LANDSCAPE.fits(at.run().setup()))
                .map(this::slice);
        if (!slice.equals(wanted)) {
            wanted = slice;
            start();
        }
    }

    void start() {
        wanted.ifPresentOrElse(
                slice -> {
                    Individual through = through(viewState().orElseThrow());
                    result.start((job, publish) ->
                            slice.survey(workers, job::progress, map -> publish.accept(new Result(map, through))));
                },
                result::clear);
    }

    private Slice slice(ViewState viewState) {
        if (Math.max(axes.get().across, axes.get().up)
                >= viewState.run().setup().space().length()) {
            axes.set(new Axes(0, 1));
        }
        return Slice.of(viewState.run().setup(), through(viewState).genome(), axes.get().across, axes.get().up);
    }

    private Optional<ViewState> viewState() {
        return runPlayer.stepData().get().map(StepViewData::viewState);
    }

    private static Individual through(ViewState viewState) {
        return viewState.watched().orElse(viewState.population().get(0));
    }
}
