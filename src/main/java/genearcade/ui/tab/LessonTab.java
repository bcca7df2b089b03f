package genearcade.ui.tab;

import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.Setup;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.lesson.RunLessonDisplay;
import genearcade.ui.panel.LevelChoice;
import genearcade.ui.panel.SeedField;
import genearcade.ui.panel.SetupCatalog;
import genearcade.ui.panel.SetupChoice;
import genearcade.ui.panel.SidePanel;
import genearcade.ui.playback.LessonSequence;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;

/** One run, beside its lesson. */
public final class LessonTab extends Tab {
    private final TabContext context;
    private final LessonTopic topic;
    private final TaskRunner taskRunner;
    private final Runnable finished;
    private Optional<LessonLoader> lessonLoader = Optional.empty();
    private Optional<LessonLayout> layout = Optional.empty();

    LessonTab(TabContext context, LessonTopic topic, Runnable finished) {
        this.context = context;
        this.topic = topic;
        this.finished = finished;
        taskRunner = context.taskRunners().another();
    }

    @Override
    public Optional<LessonTopic> topic() {
        return Optional.of(topic);
    }

    @Override
    public String name() {
        return topic == LessonTopic.START
                ? Words.say("tab.start")
                : Words.say("tab.lesson", topic.number(), Words.name("world.", topic));
    }

    @Override
    TabViews build(Optional<Playback> earlier) {
        SetupCatalog catalog = context.builtIns().catalog(topic);
        Playback playback = earlier.map(Playback::successor).orElseGet(() -> start(catalog.article()));
        LessonLoader teaching = new LessonLoader(context.userStore(), topic, taskRunner, finished);
        LessonLayout panels = new LessonLayout(
                context.theme(),
                playback,
                new SidePanel(playback, catalog, teaching.heading(), teaching.body()),
                topic == LessonTopic.START);
        lessonLoader = Optional.of(teaching);
        layout = Optional.of(panels);
        Controls.follow(teaching.panel(), panel -> panels.follow(panel.guide()));
        teaching.load(lesson -> new RunLessonDisplay(playback, lesson));
        autosave(playback, at -> context.userStore().keep(key(), at.first().bookmark()));
        Node seed = new SeedField(playback).root();
        return topic == LessonTopic.START
                ? TabViews.of(playback, panels.root(), LessonTab::generation, seed)
                : TabViews.of(
                        playback,
                        panels.root(),
                        LessonTab::generation,
                        new SetupChoice(playback, catalog).root(),
                        new LevelChoice(
                                        playback,
                                        catalog,
                                        () -> context.ownLevels(topic.world().orElseThrow()))
                                .root(),
                        seed);
    }

    @Override
    public Optional<LessonLoader> lessonLoader() {
        return lessonLoader;
    }

    @Override
    public boolean narrowable() {
        return true;
    }

    @Override
    public void narrow(boolean narrow) {
        layout.ifPresent(panels -> panels.arrange(narrow));
    }

    @Override
    public void revealLesson() {
        layout.ifPresent(panels -> panels.side().showLesson());
    }

    /** The setup as the settings panel has it. */
    public Supplier<Setup> drafted() {
        return layout.orElseThrow().side().drafted();
    }

    private Playback start(Setup article) {
        Playback playback = Playback.resuming(
                new LessonSequence(),
                1,
                taskRunner,
                progress -> List.of(context.userStore()
                        .run(key(), taskRunner.workers(), progress)
                        .orElseGet(() -> Bookmark.at(HistoryCursor.start(article, taskRunner.workers())))));
        if (context.opening().seed().isPresent()) {
            playback.commands().restart(any -> context.seeded(article));
        }
        return playback;
    }

    private static String generation(TabState at) {
        int number = at.first().run().number();
        return at.first().finished()
                ? Words.say("generation", number)
                : Words.say("generation.breeding", number - 1, number);
    }
}
