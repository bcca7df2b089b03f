package genearcade.ui.tab;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.OpenedFile;
import genearcade.files.classroom.ClassWork;
import genearcade.files.experiment.Experiment;
import genearcade.files.home.Preferences;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.lesson.LessonListActions;
import genearcade.ui.lesson.LessonNavigation;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.StepViewData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** All the tabs, and the one that is showing. */
public final class Tabs implements LessonNavigation {
    private final List<Tab> all = new ArrayList<>();
    private final TabContext context;
    private final LessonsTab lessons;
    private final ComparisonTab comparing;
    private final ClassTab classroom;
    private final LessonListActions actions;
    private final ReadOnlyObjectWrapper<Tab> showing;

    public Tabs(TabContext context, LessonListActions actions) {
        this.context = context;
        lessons = new LessonsTab(context, this, actions);
        this.actions = actions;
        Consumer<Trial> watch = trial ->
                run(trial.setup().get(SettingKeys.WORLD)).commands().open(trial.setup(), trial.championGeneration());
        comparing = new ComparisonTab(context, this::running, watch, this);
        classroom = new ClassTab(context, watch, actions);
        all.add(lessons);
        for (LessonTopic topic : LessonTopic.values()) {
            all.add(topic == LessonTopic.COMPARE ? comparing : new LessonTab(context, topic, this));
            if (topic == LessonTopic.START) {
                all.add(new SideBySideTab(context, world -> open(of(Optional.of(LessonTopic.of(world))))));
            }
        }
        all.add(classroom);
        showing = new ReadOnlyObjectWrapper<>(
                of(first(context.opening(), context.userStore().preferences().get())));
    }

    /** Those that have a button. "Start here" is reached from the Lessons page, and the class's tab by opening its hand-ins. */
    public List<Tab> listed() {
        return all.stream()
                .filter(tab -> !tab.topic().equals(Optional.of(LessonTopic.START))
                        && (!tab.equals(classroom) || classroom.hasWork()))
                .toList();
    }

    /** The tab to open with. A seed or a generation alone is for Side by side. */
    public static Optional<LessonTopic> first(LaunchOptions opening, Preferences preferences) {
        return opening.document()
                .filter(document -> !(document instanceof OpenedFile.OfClass))
                .map(Tabs::topicOf)
                .or(() -> preferences.tab().filter(any -> opening.equals(LaunchOptions.USUAL)));
    }

    public List<Tab> all() {
        return Collections.unmodifiableList(all);
    }

    public ReadOnlyObjectProperty<Tab> showing() {
        return showing.getReadOnlyProperty();
    }

    public ComparisonTab comparing() {
        return comparing;
    }

    public Tab of(Optional<LessonTopic> topic) {
        return all.stream()
                .filter(tab -> tab.topic().equals(topic) && !tab.equals(lessons))
                .findFirst()
                .orElseThrow();
    }

    public void open(Tab tab) {
        tab.opening();
        showing.set(tab);
    }

    @Override
    public void teach(LessonTopic topic, LessonSource lesson) {
        context.userStore().prefer(now -> now.teaching(topic, lesson));
        Tab tab = of(Optional.of(topic));
        open(tab);
        tab.leadLesson();
    }

    @Override
    public void finish(Lesson lesson) {
        open(lessons);
    }

    @Override
    public void handIn(LessonSource lesson) {
        actions.handIn(Optional.of(lesson));
    }

    public void showClass(ClassWork work) {
        classroom.show(work);
        open(classroom);
    }

    /** The comparison or the sweep on show, if Compare is. */
    public Optional<Experiment> experiment() {
        return showing.get().equals(comparing) ? comparing.experiment() : Optional.empty();
    }

    /** Opens the world's tab, and gives its run. */
    public Playback run(WorldKind world) {
        open(of(Optional.of(LessonTopic.of(world))));
        return showing.get().playback().orElseThrow();
    }

    /** The setup in a world's tab, once that has been opened. */
    public Optional<Setup> running(WorldKind world) {
        return of(Optional.of(LessonTopic.of(world)))
                .playback()
                .flatMap(playback -> playback.tabState().get())
                .map(at -> at.first().run().setup());
    }

    /** The tab that is showing, if it has a single run. */
    public Optional<LessonTab> lessonTab() {
        return showing.get() instanceof LessonTab tab ? Optional.of(tab) : Optional.empty();
    }

    public Optional<StepViewData> moment() {
        return lessonTab()
                .flatMap(Tab::playback)
                .flatMap(playback -> playback.runPlayers().get(0).moment().get());
    }

    public static LessonTopic topicOf(OpenedFile document) {
        if (document instanceof OpenedFile.OfLesson folder) {
            return folder.lesson().steps().get(0).tab();
        }
        if (document instanceof OpenedFile.OfExperiment) {
            return LessonTopic.COMPARE;
        }
        if (document instanceof OpenedFile.OfLevel level) {
            return LessonTopic.of(level.world());
        }
        return LessonTopic.of((document instanceof OpenedFile.OfRun run
                        ? run.saved().bookmark().place().run().setup()
                        : ((OpenedFile.OfSetup) document).setup())
                .get(SettingKeys.WORLD));
    }
}
