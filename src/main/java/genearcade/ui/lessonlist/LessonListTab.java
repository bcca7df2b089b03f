package genearcade.ui.lessonlist;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonSource;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.store.LessonWork;
import genearcade.ui.store.UserStore;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The Lessons page: every lesson, with the student's progress. They are read again whenever the page is shown. */
public final class LessonListTab implements Tab {
    /** A lesson, or why it cannot be read. */
    sealed interface Entry {
        record Read(LessonWork work) implements Entry {}

        record Broken(LessonSource source, Refusal refusal) implements Entry {}
    }

    /** The page shows one of these at a time. */
    enum Section {
        LESSONS,
        HOMEWORK;

        /** Nothing says of which kind a broken lesson is, so it is in both. */
        boolean holds(Entry entry) {
            return !(entry instanceof Entry.Read read) || read.work.lesson().isAssignment() == (this == HOMEWORK);
        }
    }

    private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.LESSONS);
    private final UserStore userStore;
    private final Navigation navigation;
    private final Workers workers;

    private final LatestTask<Map<LessonSource, List<TimeLapseFrame>>> pictures;

    private final Notice notice = new Notice();
    private final LatestTask<List<Entry>> entries;

    public LessonListTab(WindowContext context, Navigation navigation) {
        this.navigation = navigation;
        userStore = context.userStore();
        TaskRunner taskRunner = context.taskRunners().named("lessons");
        workers = taskRunner.workers();
        entries = new LatestTask<>(taskRunner, notice::fail);
        pictures = new LatestTask<>(taskRunner, notice::fail);
        entries.value().addListener(read -> entries.value().get().ifPresent(this::draw));
    }

    @Override
    public TabViews views(ViewScope scope) {
        return new TabViews(
                Banners.under(
                        new LessonListView(scope, section, entries.value(), pictures.value(), navigation, this::forget)
                                .root(),
                        scope,
                        notice),
                Controls.row(),
                Optional.empty());
    }

    @Override
    public void opening() {
        List<LessonSource> sources = userStore.preferences().get().allLessons();
        // The first time, each is shown as soon as it is read. Later the old list stays until the new one is whole.
        boolean oneByOne = entries.value().get().isEmpty();
        entries.start((job, publish) -> {
            List<Entry> read = new ArrayList<>();
            sources.stream().filter(source -> !hasMoved(source, sources)).forEach(source -> {
                read.add(read(source));
                if (oneByOne) {
                    publish.accept(List.copyOf(read));
                }
            });
            publish.accept(List.copyOf(read));
        });
    }

    @Override
    public boolean settled() {
        return !entries.running() && !pictures.running();
    }

    @Override
    public void close() {
        entries.cancel();
        pictures.cancel();
    }

    /** A lesson has one for each world that it visits: the first generation of its first run there, which gives no answer away. They come after the words, one by one. */
    private void draw(List<Entry> all) {
        Map<LessonSource, List<TimeLapseFrame>> drawn =
                new HashMap<>(pictures.value().get().orElse(Map.of()));
        pictures.start((job, publish) -> {
            for (Entry entry : all) {
                // A teacher may have edited their own.
                if (entry instanceof Entry.Read read
                        && (read.work.lesson().source() instanceof LessonSource.Folder
                                || !drawn.containsKey(read.work.lesson().source()))) {
                    job.progress((double) drawn.size() / all.size());
                    drawn.put(read.work.lesson().source(), picturesOf(read.work.lesson()));
                    publish.accept(Map.copyOf(drawn));
                }
            }
        });
    }

    private List<TimeLapseFrame> picturesOf(Lesson lesson) {
        Map<WorldKind, Setup> first = new LinkedHashMap<>();
        lesson.pages().stream()
                .map(page -> page.scene().subject().setups().get(0))
                .forEach(setup -> first.putIfAbsent(setup.get(SettingKeys.WORLD), setup));
        return first.values().stream()
                .map(setup -> TimeLapseFrame.of(HistoryCursor.start(setup, workers), Optional.empty(), workers))
                .toList();
    }

    private void forget(LessonSource source) {
        userStore.prefer(now -> now.without(source));
        opening();
    }

    /** A folder that has gone is no fault if one of its name has been opened elsewhere since. */
    private static boolean hasMoved(LessonSource source, List<LessonSource> listed) {
        return source instanceof LessonSource.Folder old
                && Files.notExists(old.path())
                && listed.stream()
                        .skip(listed.indexOf(source) + 1L)
                        .anyMatch(later -> later instanceof LessonSource.Folder moved
                                && Objects.equals(
                                        moved.path().getFileName(), old.path().getFileName()));
    }

    /** A lesson that cannot be read does not keep the others off the page. */
    private Entry read(LessonSource source) {
        try {
            return new Entry.Read(userStore.work(source));
        } catch (Refusal refusal) {
            return new Entry.Broken(source, refusal);
        }
    }
}
