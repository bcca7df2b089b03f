package genearcade.ui.lesson;

import genearcade.experiment.history.Timeline;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Figures;
import genearcade.lesson.Lesson;
import genearcade.lesson.PageScene;
import genearcade.lesson.Prediction;
import genearcade.lesson.RunFigures;
import genearcade.ui.playback.LessonSeek;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.story.ViewState;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows a lesson's steps in the run of a lesson tab. */
public record RunLessonDisplay(Playback playback, Lesson lesson) implements LessonDisplay {
    @Override
    public void show(PageScene.Subject subject, Runnable then) {
        PageScene.OfRun wanted = (PageScene.OfRun) subject;
        playback.commands().seek(new LessonSeek(wanted, line -> leadsTo(line, wanted), this::scripted));
        playback.ask(at -> at, at -> then.run());
    }

    @Override
    public boolean shows(PageScene.Subject subject) {
        PageScene.OfRun wanted = (PageScene.OfRun) subject;
        return position()
                .filter(at -> at.run().number() == wanted.generation()
                        && at.phase() == wanted.phase()
                        && at.child() == wanted.child().orElse(at.child())
                        && at.inspection().isEmpty()
                        && leadsTo(at.place().timeline(), wanted))
                .isPresent();
    }

    @Override
    public boolean concluded() {
        return position().filter(ViewState::finished).isPresent();
    }

    @Override
    public <T> void read(Function<Figures, T> question, Consumer<Optional<T>> answer) {
        Optional<ViewState> seen = position();
        playback.ask(any -> seen.map(at -> question.apply(new RunFigures(at.place(), at.child()))), answer);
    }

    @Override
    public void onChange(Runnable listener) {
        playback.tabState().addListener((any, before, now) -> listener.run());
    }

    private Optional<ViewState> position() {
        return playback.tabState().get().map(TabState::first);
    }

    private static boolean leadsTo(Timeline line, PageScene.OfRun wanted) {
        return line.origin().number() == 1
                && line.changes().headMap(wanted.generation() + 1).isEmpty()
                && SetupLoader.same(line.origin().setup(), wanted.setup());
    }

    /** Whether the line holds nothing that some step would not breed again. */
    private boolean scripted(Timeline line) {
        return lesson.steps().stream()
                .flatMap(step ->
                        Stream.concat(Stream.of(step.scene()), step.prediction().map(Prediction::outcome).stream()))
                .flatMap(scene -> scene.subject() instanceof PageScene.OfRun run ? Stream.of(run) : Stream.empty())
                .anyMatch(run -> run.generation() >= line.tip().number()
                        && line.changes().isEmpty()
                        && leadsTo(line, run));
    }
}
