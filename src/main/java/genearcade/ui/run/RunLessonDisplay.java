package genearcade.ui.run;

import genearcade.evolution.population.Individual;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.Run;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredRun;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Attachment;
import genearcade.lesson.Figures;
import genearcade.lesson.Lesson;
import genearcade.lesson.LoopLine;
import genearcade.lesson.PageLook;
import genearcade.lesson.PageScene;
import genearcade.lesson.Prediction;
import genearcade.lesson.RunFigures;
import genearcade.ui.lesson.LessonDisplay;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.chart.FitnessChart;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.LessonSeek;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.run.bodies.BodyScreens;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.paint.Theme;
import genearcade.ui.toolkit.words.Words;
import java.util.EnumSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.util.Subscription;

/** Shows a lesson's pages in a tab's run. */
record RunLessonDisplay(
        Playback playback, Lesson lesson, Theme theme, SetupCatalog catalog, ControlRuns controls, BodyScreens screens)
        implements LessonDisplay {
    @Override
    public void show(PageScene.Subject subject, Runnable then) {
        PageScene.OfRun wanted = (PageScene.OfRun) subject;
        boolean lapse = hasControls(wanted)
                || wanted.beside().isPresent()
                || wanted.look()
                        .filter(EnumSet.of(PageLook.TIME_LAPSE, PageLook.PARADE)::contains)
                        .isPresent();
        controls.want(Optional.of(wanted).filter(RunLessonDisplay::hasControls));
        // A time-lapse plays from the start or, where the levels are swapped, from there.
        PageScene.OfRun first = lapse ? wanted.at(wanted.swap().orElse(1)) : wanted;
        playback.commands().seek(new LessonSeek(first, timeline -> leadsTo(timeline, wanted), this::scripted));
        if (wanted.swap().isPresent()) {
            playback.commands().moveTo(wanted::next);
        }
        screens.showPage(wanted);
        if (lapse) {
            playback.playTimeLapseTo(wanted.generation(), then);
        } else {
            playback.ask(at -> at, at -> {
                wanted.frame().ifPresent(playback::pauseReplayAt);
                then.run();
            });
        }
    }

    @Override
    public boolean shows(PageScene.Subject subject) {
        PageScene.OfRun wanted = (PageScene.OfRun) subject;
        return viewState()
                .filter(at -> at.run().number() == wanted.generation()
                        && at.phase() == wanted.phase()
                        && hasControls(wanted) == controls.shown().get()
                        && screens.shows(wanted)
                        && wanted.swap().stream()
                                .allMatch(after ->
                                        at.cursor().timeline().changes().containsKey(after + 1))
                        && at.child() == wanted.child().orElse(at.child())
                        && at.inspection()
                                .map(Inspection::view)
                                .equals(wanted.look().flatMap(Inspection.View::of))
                        && at.watched().stream().allMatch(at.run().generation().fittest()::equals)
                        && leadsTo(at.cursor().timeline(), wanted))
                .isPresent();
    }

    @Override
    public Optional<LoopLine> loopLine() {
        return viewState().flatMap(at -> LoopLine.at(at.run().number(), at.phase()));
    }

    @Override
    public boolean concluded() {
        return viewState().filter(ViewState::finished).isPresent();
    }

    @Override
    public <T> void read(Function<Figures, T> question, Consumer<Optional<T>> answer) {
        Optional<ViewState> seen = viewState();
        Optional<TwinRun> twin = screens.twin();
        playback.ask(any -> seen.map(at -> question.apply(new RunFigures(at.cursor(), at.child(), twin))), answer);
    }

    @Override
    public Subscription onChange(Runnable listener) {
        return playback.tabState()
                .subscribe((before, now) -> listener.run())
                .and(screens.shown().subscribe((before, now) -> listener.run()));
    }

    @Override
    public void attach(Attachment.Kind kind, Optional<Picture> screenshot, Consumer<Optional<Attachment>> answer) {
        Optional<StepViewData> shown = playback.runPlayers().get(0).stepData().get();
        boolean isRun = kind == Attachment.Kind.RUN;
        if (shown.filter(stepData -> !isRun
                        || stepData.viewState().cursor().timeline().origin().number() == 1)
                .isEmpty()) {
            answer.accept(Optional.empty());
            return;
        }
        StepViewData stepData = shown.get();
        Picture picture = screenshot.orElseGet(() -> Picture.drawn(
                theme,
                720,
                280,
                (pen, box) -> new FitnessChart(stepData.chartData(), null)
                        .paintWithMeasure(pen, box, stepData.stageReplay().look())));
        playback.ask(
                any -> {
                    HistoryCursor cursor = stepData.viewState().finishedCursor();
                    return Optional.of(new Attachment(
                            kind,
                            (isRun ? result(cursor, stepData.stageReplay().look()) + "\n" : "")
                                    + catalog.provenance(cursor.run()),
                            picture.base64(),
                            isRun ? StoredJson.write(StoredRun.of(cursor)) : ""));
                },
                answer);
    }

    private static String result(HistoryCursor cursor, WorldLook look) {
        Run run = cursor.run();
        Individual best = run.best().individual();
        return Words.sentences(
                Words.say("attached.best", Words.fitness(best.fitness()), look.measure(best.evaluation())),
                !run.setup().world().objective().wonBySolving()
                        ? ""
                        : run.solver()
                                .map(solver -> Words.say("attached.solved", solver.games()))
                                .orElse(Words.say("attached.unsolved")),
                cursor.timeline().changes().headMap(run.number() + 1).isEmpty() ? "" : Words.say("attached.changed"));
    }

    private Optional<ViewState> viewState() {
        return playback.tabState().get().map(TabState::first);
    }

    private static boolean hasControls(PageScene.OfRun page) {
        return page.look().equals(Optional.of(PageLook.CONTROLS));
    }

    private static boolean leadsTo(Timeline timeline, PageScene.OfRun wanted) {
        return timeline.origin().number() == 1
                && timeline.changes().headMap(wanted.generation() + 1).entrySet().stream()
                        .allMatch(change -> wanted.isSwap(change.getKey(), change.getValue()))
                && SetupLoader.same(timeline.origin().setup(), wanted.setup());
    }

    /** Whether the line holds nothing that some step would not breed again. */
    private boolean scripted(Timeline timeline) {
        return lesson.pages().stream()
                .flatMap(page ->
                        Stream.concat(Stream.of(page.scene()), page.prediction().map(Prediction::outcome).stream()))
                .flatMap(scene -> scene.subject() instanceof PageScene.OfRun run ? Stream.of(run) : Stream.empty())
                .anyMatch(run -> run.generation() >= timeline.tip().number() && leadsTo(timeline, run));
    }
}
