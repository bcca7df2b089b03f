package genearcade.ui.tab;

import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.lesson.LessonNavigation;
import genearcade.ui.lesson.RunLessonDisplay;
import genearcade.ui.panel.GenerationSlider;
import genearcade.ui.panel.LevelChoice;
import genearcade.ui.panel.SeedField;
import genearcade.ui.panel.SetupAndLevelChoices;
import genearcade.ui.panel.SetupChoice;
import genearcade.ui.panel.SidePanel;
import genearcade.ui.playback.LessonSequence;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** One run, beside its lesson. */
public final class LessonTab extends Tab {
    private final TabContext context;
    private final LessonTopic topic;
    private final TaskRunner taskRunner;
    /** For pictures that play many games, so that they hold up no step. */
    private final TaskRunner surveys;

    private final LessonNavigation navigation;
    private Optional<LessonLoader> lessonLoader = Optional.empty();
    private Optional<LessonLayout> layout = Optional.empty();

    LessonTab(TabContext context, LessonTopic topic, LessonNavigation navigation) {
        this.context = context;
        this.topic = topic;
        this.navigation = navigation;
        taskRunner = context.taskRunners().another();
        surveys = context.taskRunners().another();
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
        SetupAndLevelChoices catalog = context.builtIns().catalog(topic);
        Playback playback = earlier.map(Playback::successor).orElseGet(() -> start(catalog.article()));
        LessonLoader teaching = new LessonLoader(context.userStore(), topic, taskRunner, navigation);
        List<Node> choices = topic == LessonTopic.START
                ? List.of()
                : List.of(
                        new SetupChoice(playback, catalog).root(),
                        new LevelChoice(
                                        playback,
                                        catalog,
                                        () -> context.ownLevels(topic.world().orElseThrow()))
                                .root(),
                        new SeedField(playback).root());
        SidePanel side = new SidePanel(
                context.theme(), surveys, playback, catalog, choices, teaching.heading(), teaching.body());
        LessonLayout panels = new LessonLayout(
                context.theme(), playback, surveys, side, context.layout(), topic == LessonTopic.START);
        lessonLoader = Optional.of(teaching);
        layout = Optional.of(panels);
        Controls.follow(teaching.panel(), panel -> panels.follow(panel.guide()));
        teaching.load(lesson -> new RunLessonDisplay(playback, lesson, context.theme(), catalog, panels::pictures));
        autosave(playback, at -> context.userStore().keep(key(), at.first().bookmark()));
        return TabViews.of(
                playback,
                panels.root(),
                LessonTab::generation,
                new GenerationSlider(playback).root(),
                topic == LessonTopic.START ? new SeedField(playback).root() : summary(playback, catalog, side));
    }

    /** Says what is running, and leads to where that is changed. */
    private static Node summary(Playback playback, SetupAndLevelChoices catalog, SidePanel side) {
        Button summary = Controls.shrinking(Controls.button("view.settings", Feather.SLIDERS, side::showSettings));
        summary.setId("run-summary");
        summary.setMnemonicParsing(false);
        Controls.follow(playback.tabState(), at -> {
            Setup setup = at.first().run().setup();
            summary.setText(Words.say(
                    "control.summary",
                    Words.say(
                            catalog.edits(setup) > 0 ? "compare.edited" : "compare.plain", catalog.title(setup.name())),
                    SetupAndLevelChoices.levelsTitle(setup),
                    setup.get(SettingKeys.SEED)));
        });
        return summary;
    }

    @Override
    public Optional<LessonLoader> lessonLoader() {
        return lessonLoader;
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
                        .orElseGet(() -> Bookmark.at(HistoryCursor.start(firstRun(), taskRunner.workers())))));
        if (context.opening().seed().isPresent()) {
            playback.commands().restart(any -> context.seeded(article));
        }
        return playback;
    }

    /** The run of its built-in lesson's first page, which is chosen to be a clear example. For a background thread. */
    private Setup firstRun() {
        return LessonFolder.builtIn(topic)
                .steps()
                .get(0)
                .scene()
                .subject()
                .setups()
                .get(0);
    }

    private static String generation(TabState at) {
        ViewState position = at.first();
        return Words.say(
                position.finished() ? "generation.games" : "generation.breeding",
                position.run().number(),
                position.history().latest().games());
    }
}
