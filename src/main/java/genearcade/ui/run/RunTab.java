package genearcade.ui.run;

import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.Setup;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.LessonTopic;
import genearcade.ui.lesson.LessonHost;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.run.bodies.BodyScreens;
import genearcade.ui.settings.FormulaRanking;
import genearcade.ui.settings.SettingsDraft;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** One run, beside its lesson: "Start here" and each world's tab. {@link RunLayout} shows it. */
public final class RunTab implements Tab {
    final Playback playback;
    final SetupCatalog catalog;
    final SettingsDraft draft;
    final PanelChoices panels = new PanelChoices();
    final RunChoices choices;
    final FormulaRanking formulaRanking;
    final LandscapeSurvey landscape;
    final UnseenLevelsSurvey unseenLevels;
    final ControlRuns controlRuns;
    final BodyScreens screens;
    final LessonHost lessonHost;

    /** Present for the six cars, which the student can go on to breed by hand. */
    final Optional<Runnable> beTheAlgorithm;

    private final Subscription autosave;

    public RunTab(WindowContext context, LessonTopic topic, Navigation navigation) {

        TaskRunner taskRunner = context.taskRunners().named(topic.key());
        // Pictures that play many games have a thread of their own, so that they hold up no step.
        TaskRunner surveys = context.taskRunners().named(topic.key() + "-surveys");
        catalog = context.builtIns().catalog(topic);
        beTheAlgorithm = topic == LessonTopic.START ? Optional.of(navigation::beTheAlgorithm) : Optional.empty();
        playback = Playback.resuming(
                new RunSequence(),
                1,
                false,
                taskRunner,
                progress -> List.of(context.userStore()
                        .run(topic.key(), taskRunner.workers(), progress)
                        .orElseGet(() -> Bookmark.at(HistoryCursor.start(firstRun(topic), taskRunner.workers())))));
        if (context.opening().seed().isPresent()) {
            playback.commands().restart(any -> context.seeded(catalog.article()));
        }
        autosave = playback.onMove(
                at -> context.userStore().keep(topic.key(), at.first().bookmark()));
        draft = new SettingsDraft(catalog.article(), catalog::unedited, catalog.article());
        choices = new RunChoices(
                playback, catalog, () -> context.ownLevels(topic.world().orElseThrow()));
        playback.tabState()
                .addListener(changed -> playback.tabState()
                        .get()
                        .map(at -> at.first().run().setup())
                        .ifPresent(this::follow));
        playback.timeLapse().addListener((any, before, lapse) -> {
            if (lapse && panels.summary.get() == SummaryKind.POPULATION) {
                panels.summary.set(SummaryKind.RESULT);
            }
        });
        formulaRanking = new FormulaRanking(playback, surveys);
        landscape = new LandscapeSurvey(playback, surveys);
        unseenLevels = new UnseenLevelsSurvey(playback, surveys);
        controlRuns = new ControlRuns(playback, surveys);
        screens = new BodyScreens(
                playback, taskRunner, surveys, choices, () -> panels.summary.set(SummaryKind.POPULATION));
        lessonHost = new LessonHost(
                context.userStore(),
                topic,
                taskRunner,
                navigation,
                lesson -> new RunLessonDisplay(playback, lesson, context.theme(), catalog, controlRuns, screens));
        lessonHost.current().addListener((any, before, now) -> now.ifPresent(panels::follow));
        // Six cars are few enough for all their genes to be seen.
        panels.summary.set(topic == LessonTopic.START ? SummaryKind.POPULATION : SummaryKind.RESULT);
    }

    @Override
    public TabViews views(ViewScope scope) {
        if (scope.projector()) {
            revealLesson();
        }
        return new RunLayout(scope, this).views();
    }

    @Override
    public ObservableValue<Optional<Playback>> playback() {
        return new SimpleObjectProperty<>(Optional.of(playback));
    }

    @Override
    public Optional<LessonHost> lessonHost() {
        return Optional.of(lessonHost);
    }

    @Override
    public ObservableValue<Boolean> lessonOpen() {
        return panels.side.map(side -> side != PanelChoices.Side.CLOSED);
    }

    @Override
    public void revealLesson() {
        panels.side.set(PanelChoices.Side.LESSON);
    }

    @Override
    public void closeLesson() {
        panels.side.set(PanelChoices.Side.CLOSED);
    }

    /** Whether the lesson is in sight, and the run is its page's. */
    boolean lessonLeads() {
        return panels.side.get() == PanelChoices.Side.LESSON
                && !lessonHost.away().getValue();
    }

    @Override
    public boolean settled() {
        return playback.settled() && lessonHost.settled() && !controlRuns.rows().running() && screens.settled();
    }

    @Override
    public void close() {
        autosave.unsubscribe();
        playback.interrupt();
        controlRuns.rows().cancel();
        screens.close();
        lessonHost.close();
    }

    /** The step on show, once the first generation has been scored. */
    public Optional<StepViewData> stepData() {
        return runPlayer().stepData().get();
    }

    /** The running setup with the panel's settings, applied or not. It throws a refusal if they do not go together. */
    public Supplier<Setup> drafted() {
        Setup running = draft.running();
        UnaryOperator<Setup> change = draft.asChange();
        return () -> change.apply(running);
    }

    RunPlayer runPlayer() {
        return playback.runPlayers().get(0);
    }

    /** With one setup and no article, there is nothing to choose or to hold settings against. */
    boolean offersSettings() {
        return catalog.builtIn().size() > 1;
    }

    private void follow(Setup setup) {
        draft.follow(setup);
        choices.add(setup);
        if (!panels.summary.get().fits(setup)) {
            panels.summary.set(SummaryKind.RESULT);
        }
    }

    /** The run of its built-in lesson's first page, which is chosen to be a clear example. For a background thread. */
    private static Setup firstRun(LessonTopic topic) {
        return LessonFolder.builtIn(topic)
                .pages()
                .get(0)
                .scene()
                .subject()
                .setups()
                .get(0);
    }
}
