package genearcade.ui.run.bodies;

import genearcade.experiment.ancestry.Lineage;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.lesson.PageScene;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.PlaybackCommands;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The model of which screen a run's tab shows. Each shows whole generations, so a step into one leads back to the run. */
public final class BodyScreens {
    final Playback playback;
    final ParadeSurvey parade;
    final TwoTracks twoTracks;
    final Garage garage;
    private final LatestTask<Optional<Lineage>> lineage;
    private final ReadOnlyObjectWrapper<BodyScreen> shown = new ReadOnlyObjectWrapper<>(BodyScreen.RUN);

    /** The first runner is the playback's own. {@code joined} is told when a car from the garage joins the population. */
    public BodyScreens(
            Playback playback, TaskRunner taskRunner, TaskRunner surveys, LevelChoices levels, Runnable joined) {
        this.playback = playback;
        parade = new ParadeSurvey(playback, surveys);
        twoTracks = new TwoTracks(playback, taskRunner, levels);
        garage = new Garage(playback, surveys, joined);
        lineage = new LatestTask<>(surveys, playback.notice()::fail);
        playback.tabState()
                .addListener((any, before, now) -> now.ifPresent(at -> {
                    trace(at.first().cursor());
                    show(shown.get());
                }));
    }

    public ReadOnlyObjectProperty<BodyScreen> shown() {
        return shown.getReadOnlyProperty();
    }

    /** Of the latest car that was built by hand. */
    public ObservableValue<Optional<Lineage>> lineage() {
        return lineage.value().map(known -> known.flatMap(line -> line));
    }

    /** The viewer's choice, which also sets the run going where the screen needs that. */
    void open(BodyScreen screen) {
        PlaybackCommands commands = playback.commands();
        if (screen == BodyScreen.RUN) {
            show(screen);
            return;
        }
        HistoryCursor cursor = playback.tabState().get().orElseThrow().first().cursor();
        Run run = cursor.run();
        twoTracks.contrastWith(cursor.timeline().origin().setup());
        commands.goTo(screen == BodyScreen.TWO_TRACKS ? 1 : run.number());
        playback.ask(at -> at, at -> show(screen));
        if (screen == BodyScreen.GARAGE && run.number() == 1) {
            // There is nothing evolved to race against yet.
            commands.runTo(run.setup().get(SettingKeys.GENERATIONS));
        } else if (screen == BodyScreen.TWO_TRACKS || run.number() == 1) {
            playback.playTimeLapse();
        }
    }

    /** Shows a lesson's screen, once the earlier presses have been carried out. */
    public void showPage(PageScene.OfRun page) {
        page.beside().ifPresent(second -> twoTracks.use(second.level()));
        playback.ask(at -> at, at -> show(BodyScreen.of(page)));
    }

    public boolean shows(PageScene.OfRun page) {
        return shown.get() == BodyScreen.of(page)
                && page.beside().stream().allMatch(second -> twoTracks.uses(second.level()));
    }

    /** The twin of the run on the screen, for the playback's background thread. */
    public Optional<TwinRun> twin() {
        return shown.get() == BodyScreen.TWO_TRACKS ? twoTracks.twin() : Optional.empty();
    }

    public boolean settled() {
        return tasks().noneMatch(LatestTask::running);
    }

    public void close() {
        tasks().forEach(LatestTask::cancel);
        garage.clock.standAt(1);
    }

    private Stream<LatestTask<?>> tasks() {
        return Stream.of(parade.parade, twoTracks.sides, garage.heat, lineage);
    }

    private void show(BodyScreen wanted) {
        ViewState at = playback.tabState().get().orElseThrow().first();
        BodyScreen screen = at.finished()
                        && at.inspection().isEmpty()
                        && wanted.fits(at.run().setup())
                ? wanted
                : BodyScreen.RUN;
        if (screen != shown.get()) {
            Stream.of(parade.parade, twoTracks.sides, garage.heat).forEach(LatestTask::clear);
        }
        switch (screen) {
            case RUN -> {}
            case PARADE -> parade.follow();
            case TWO_TRACKS -> twoTracks.follow();
            case GARAGE -> garage.lineUp();
        }
        shown.set(screen);
    }

    private void trace(HistoryCursor cursor) {
        if (cursor.run().setup().evolvesBodies() && !cursor.timeline().changes().isEmpty()) {
            lineage.start((job, publish) -> publish.accept(Lineage.of(cursor, job::progress)));
        } else {
            lineage.clear();
        }
    }
}
