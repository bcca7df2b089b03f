package genearcade.ui.app;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.home.Preferences;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.classroom.HandInSheet;
import genearcade.ui.compare.CompareTab;
import genearcade.ui.hand.HandTab;
import genearcade.ui.lesson.LessonHost;
import genearcade.ui.lesson.LessonModel;
import genearcade.ui.lessonlist.LessonListTab;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.RunTab;
import genearcade.ui.sidebyside.SideBySideTab;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.words.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** All the tabs, the models of those that have been opened, and the one that is showing. */
final class Tabs implements Navigation {
    private static final String SIDE_BY_SIDE = "side-by-side";

    private final WindowContext context;
    private final TabEntry byHand;
    private final List<TabEntry> all = new ArrayList<>();
    private final Map<TabEntry, Tab> opened = new HashMap<>();
    private final TabEntry lessons;
    private final TabEntry sideBySide;
    private final ObjectProperty<TabEntry> showing;

    Tabs(WindowContext context) {
        this.context = context;
        lessons = new TabEntry(
                "lessons", Optional.empty(), () -> Words.say("tab.lessons"), () -> new LessonListTab(context, this));
        sideBySide = new TabEntry(
                SIDE_BY_SIDE,
                Optional.empty(),
                () -> Words.say("tab.side-by-side"),
                () -> new SideBySideTab(
                        context, this, SIDE_BY_SIDE, context.builtIns().articles()));
        byHand = new TabEntry("hand", Optional.empty(), () -> Words.say("tab.hand"), () -> new HandTab(context));
        all.add(lessons);
        LessonTopic.ALL.stream().map(this::entry).forEach(all::add);
        all.add(all.indexOf(of(LessonTopic.START)) + 1, sideBySide);
        showing = new SimpleObjectProperty<>(
                first(context.opening(), context.preferences()).map(this::of).orElse(sideBySide));
    }

    /** The tab to open with, unless that is Side by side. A seed or a generation alone is for Side by side. */
    static Optional<LessonTopic> first(LaunchOptions opening, Preferences preferences) {
        return opening.opened()
                .flatMap(FileCommands::topicOf)
                .or(() -> preferences.tab().filter(any -> opening.equals(LaunchOptions.USUAL)));
    }

    List<TabEntry> all() {
        return Collections.unmodifiableList(all);
    }

    /** Those that have a button. "Start here" and breeding by hand are reached from the Lessons page. */
    List<TabEntry> listed() {
        return all.stream()
                .filter(entry -> !entry.equals(of(LessonTopic.START)) && !entry.equals(byHand))
                .toList();
    }

    ReadOnlyObjectProperty<TabEntry> showing() {
        return showing;
    }

    /** The model of the tab that is showing. */
    Tab tab() {
        return model(showing.get());
    }

    Collection<Tab> opened() {
        return List.copyOf(opened.values());
    }

    Optional<Playback> playback() {
        return tab().playback().getValue();
    }

    TabEntry of(LessonTopic topic) {
        return all.stream()
                .filter(entry -> entry.topic().equals(Optional.of(topic)))
                .findFirst()
                .orElseThrow();
    }

    Tab open(TabEntry entry) {
        model(entry).opening();
        showing.set(entry);
        return tab();
    }

    /** Adds a tab that is not always there, in the place of any with the same key. */
    void add(TabEntry entry) {
        all.stream().filter(old -> old.key().equals(entry.key())).findAny().ifPresent(old -> {
            Optional.ofNullable(opened.remove(old)).ifPresent(Tab::close);
            all.remove(old);
        });
        all.add(entry);
        open(entry);
    }

    /** Stops every tab's work. */
    void close() {
        opened.values().forEach(Tab::close);
    }

    /** Forgets every tab's runs, and any tab that was added, since the next student is not to see the class's work. */
    void startAfresh() {
        close();
        opened.clear();
        all.removeIf(entry -> entry.topic().isEmpty() && !entry.equals(lessons) && !entry.equals(sideBySide));
        open(of(LessonTopic.START));
    }

    /** The showing tab, if it is of that kind. */
    <T extends Tab> Optional<T> showing(Class<T> kind) {
        return Optional.of(tab()).filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public void teach(LessonTopic topic, LessonSource lesson) {
        context.userStore().prefer(now -> now.teaching(topic, lesson));
        open(of(topic)).leadLesson();
    }

    @Override
    public void finish(Lesson lesson) {
        open(lessons);
    }

    @Override
    public void handIn(Optional<LessonSource> lesson) {
        new HandInSheet(context).open(lesson.or(() -> showing.get().topic().map(context.preferences()::lessonIn)));
    }

    @Override
    public Playback run(WorldKind world) {
        return open(of(LessonTopic.of(world))).playback().getValue().orElseThrow();
    }

    @Override
    public void watch(Trial trial) {
        TabEntry from = showing.get();
        Optional<LessonModel> asking =
                tab().lessonHost().filter(any -> tab().lessonOpen().getValue()).flatMap(LessonHost::shown);
        run(trial.setup().get(SettingKeys.WORLD)).commands().open(trial.setup(), trial.championGeneration());
        Tab opened = tab();
        asking.ifPresentOrElse(
                lesson -> {
                    opened.lessonHost().orElseThrow().receive(lesson, () -> open(from), opened::closeLesson);
                    opened.revealLesson();
                },
                opened::closeLesson);
    }

    @Override
    public Optional<Setup> running(WorldKind world) {
        return Optional.ofNullable(opened.get(of(LessonTopic.of(world))))
                .flatMap(tab -> tab.playback().getValue())
                .flatMap(playback -> playback.tabState().get())
                .map(at -> at.first().run().setup());
    }

    @Override
    public void open(Path path) {
        new FileCommands(context, this).open(path);
    }

    @Override
    public void chooseLessonFolder() {
        context.dialogs().folder(Words.say("menu.open-lesson")).ifPresent(this::open);
    }

    @Override
    public void chooseHandIns() {
        new FileCommands(context, this).chooseHandIns();
    }

    @Override
    public void writeStarter() {
        new FileCommands(context, this).writeStarter();
    }

    @Override
    public void chooseRecords() {
        new FileCommands(context, this).chooseRecords();
    }

    @Override
    public void beTheAlgorithm() {
        breedByHand();
    }

    /** Its tab is there once it has been asked for. */
    HandTab breedByHand() {
        if (!all.contains(byHand)) {
            all.add(byHand);
        }
        return (HandTab) open(byHand);
    }

    private Tab model(TabEntry entry) {
        return opened.computeIfAbsent(entry, any -> entry.model().get());
    }

    private TabEntry entry(LessonTopic topic) {
        Supplier<String> name = () -> topic == LessonTopic.START
                ? Words.say("tab.start")
                : topic == LessonTopic.COMPARE ? Words.say("tab.compare") : Words.say("world." + topic.key());
        return new TabEntry(
                topic.key(),
                Optional.of(topic),
                name,
                () -> topic == LessonTopic.COMPARE ? new CompareTab(context, this) : new RunTab(context, topic, this));
    }
}
