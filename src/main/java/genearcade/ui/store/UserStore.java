package genearcade.ui.store;

import genearcade.evaluation.Workers;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.Grades;
import genearcade.files.experiment.Experiment;
import genearcade.files.home.AutosavedDrafts;
import genearcade.files.home.AutosavedRuns;
import genearcade.files.home.EarlierWork;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.Preferences;
import genearcade.files.home.StoredAnswers;
import genearcade.files.home.StoredComparison;
import genearcade.files.home.StoredGrades;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.run.SavedRun;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.OwnSeeds;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** One user's preferences, answers, levels and open runs. Every change is written to their home folder soon after. */
public final class UserStore implements AutoCloseable {
    private static final Duration SOON = Duration.ofMillis(200);
    private static final Duration BETWEEN_RUNS = Duration.ofSeconds(1);
    private static final String PREFERENCES = "preferences";

    private static final String GRADES = "grades";

    private final HomeFolder home;
    private final AutosavedRuns runs;
    private final AutosavedDrafts drafts;
    /** A long run takes seconds to write, and an answer must not wait for that. */
    private final Autosave quick = new Autosave(this::written);

    /** For a home folder that cannot be written, where a class must still not share its seeds. */
    private final String unkeptId = Long.toHexString(ThreadLocalRandom.current().nextLong());

    private final AtomicInteger levelsKept = new AtomicInteger();

    private final Autosave slow = new Autosave(this::written);
    private final ReadOnlyObjectWrapper<Preferences> preferences;
    private final PendingChanges<Preferences> preferred = new PendingChanges<>();
    private final Map<String, PendingChanges<LessonProgress>> answered = new ConcurrentHashMap<>();
    private final PendingChanges<Grades> graded = new PendingChanges<>();
    private final List<RuntimeException> unheard = new ArrayList<>();
    private Consumer<RuntimeException> troubles = unheard::add;
    private volatile Runnable whenWritten = () -> {};
    private volatile Map<WorldKind, List<Path>> levels = Map.of();
    private volatile List<EarlierWork> earlierRuns = List.of();
    private volatile List<EarlierWork> earlierDrafts = List.of();

    /** It reads files, so it is made before the window. */
    public UserStore(HomeFolder home) {
        this.home = home;
        runs = new AutosavedRuns(home);
        drafts = new AutosavedDrafts(home);
        preferences = new ReadOnlyObjectWrapper<>(orElse(home::preferences, Preferences.USUAL));
        lookAround();
    }

    /** The listener is called on any thread, and at once for what has gone wrong so far. */
    public synchronized void onTrouble(Consumer<RuntimeException> listener) {
        troubles = listener;
        unheard.forEach(listener);
        unheard.clear();
    }

    /** The listener is called on any thread after each attempt to write. */
    public void onWritten(Runnable listener) {
        whenWritten = listener;
    }

    /** Why work is not being kept, for as long as that is so. */
    public Optional<Throwable> failure() {
        return quick.failure().or(slow::failure);
    }

    /** Writes all that is waiting, and says why some of it could not be. For a background thread. */
    public Optional<Throwable> flush() {
        quick.flush();
        slow.flush();
        return failure();
    }

    public ReadOnlyObjectProperty<Preferences> preferences() {
        return preferences.getReadOnlyProperty();
    }

    public void prefer(UnaryOperator<Preferences> change) {
        Preferences changed = change.apply(preferences.get());
        if (!changed.equals(preferences.get())) {
            preferred.add(change);
            quick.later(PREFERENCES, SOON, () -> preferred.writeWith(all -> despiteDamage(() -> home.change(all))));
            preferences.set(changed);
        }
    }

    /** Reads a lesson, and the student's progress in it. For a background thread. */
    public LessonWork work(LessonSource source) {
        Lesson lesson = LessonFolder.read(source);
        return new LessonWork(lesson, progress(lesson));
    }

    /** As {@link #work}, with this student's seeds. For a background thread. */
    public LessonWork ownWork(LessonSource source) {
        LessonWork work = work(source);
        if (work.lesson().pages().stream().noneMatch(LessonPage::ownSeed)) {
            return work;
        }
        String id = studentId();
        return new LessonWork(OwnSeeds.of(id.isEmpty() ? unkeptId : id).in(work.lesson()), work.progress());
    }

    /** With what any other window has answered. For a background thread. */
    public LessonProgress progress(Lesson lesson) {
        return pending(lesson).over(() -> orElse(() -> answers().progress(lesson), LessonProgress.NONE));
    }

    /** Those to lessons that are gone, or cannot be read. For a background thread. */
    public List<AnswerSheet> answersBesides(List<Lesson> lessons) {
        return orElse(() -> answers().besides(lessons), List.of());
    }

    /** Empty text where none can be kept, which must not keep a student from handing in. For a background thread. */
    public String studentId() {
        try {
            return answers().studentId();
        } catch (Refusal unwritable) {
            return "";
        }
    }

    public void keep(Lesson lesson, LessonProgress before, LessonProgress after) {
        PendingChanges<LessonProgress> pending = pending(lesson);
        StoredAnswers answers = answers();
        pending.add(stored -> stored.merging(before, after));
        quick.later(
                "progress-" + version(lesson),
                Duration.ZERO,
                () -> pending.writeWith(all -> despiteDamage(() -> answers.change(lesson, all))));
    }

    /** For a background thread. */
    public Grades grades() {
        return graded.over(() -> orElse(new StoredGrades(home)::read, Grades.NONE));
    }

    public void grade(UnaryOperator<Grades> change) {
        graded.add(change);
        quick.later(
                GRADES, SOON, () -> graded.writeWith(all -> despiteDamage(() -> new StoredGrades(home).change(all))));
    }

    public void keep(String tab, Bookmark bookmark) {
        slow.later(tab, BETWEEN_RUNS, () -> {
            if (runs.keep(tab, bookmark)) {
                report(new Refusal("news.earlier-run"));
            }
        });
    }

    /** The run that a tab was left at. One that does not open is not lost: see {@link AutosavedRuns}. For a background thread. */
    public Optional<Bookmark> run(String tab, Workers workers, DoubleConsumer progress) {
        try {
            Optional<SavedRun> saved = orElse(() -> runs.open(tab, workers, progress), Optional.empty());
            saved.ifPresent(run -> {
                run.warnings().forEach(warning -> report(Refusal.because(warning)));
                keepUnnamedLevels(run.bookmark().cursor());
            });
            return saved.map(SavedRun::bookmark);
        } catch (CancellationException cancelled) {
            return Optional.empty();
        }
    }

    /** The first release kept a drawn level only inside its run. */
    private void keepUnnamedLevels(HistoryCursor cursor) {
        cursor.timelines()
                .map(timeline -> timeline.tip().setup())
                .filter(setup -> setup.get(SettingKeys.LEVEL).equals("drawn"))
                .forEach(setup -> keepLevel(
                        setup.get(SettingKeys.WORLD),
                        Words.say("level.drawn"),
                        setup.arena().level()));
    }

    /** Says that a tab starts afresh although its run opened, so that the run is kept as an earlier one. */
    public void abandon(String tab) {
        runs.abandon(tab);
    }

    public List<EarlierWork> earlierRuns() {
        return earlierRuns;
    }

    /** The files of the student's own levels. */
    public List<Path> levels(WorldKind world) {
        return levels.getOrDefault(world, List.of());
    }

    /** Says which file it will be in. For a background thread. */
    public Path keepLevel(WorldKind world, String name, Level<?> level) {
        Path file = home.levels().placeFor(world, name, level);
        quick.later(
                "level-" + levelsKept.incrementAndGet(),
                Duration.ZERO,
                () -> home.levels().keep(world, name, level));
        return file;
    }

    /** For a background thread. */
    public void removeLevel(Path file) {
        home.levels().remove(file);
        written();
    }

    /** For a background thread. */
    public <T> Optional<T> drawing(WorldKind world, Function<String, T> meaning) {
        return orElse(() -> drafts.drawing(world, meaning), Optional.empty());
    }

    public void keepDrawing(WorldKind world, Supplier<String> drawing) {
        keepDraft("drawing-" + world.key(), () -> drafts.keepDrawing(world, drawing.get()));
    }

    /** For a background thread. */
    public Optional<StoredComparison> comparison() {
        return orElse(drafts::comparison, Optional.empty());
    }

    public void keep(StoredComparison comparison) {
        keepDraft("comparison", () -> drafts.keep(comparison));
    }

    /** For a background thread. */
    public Optional<Experiment> sweep() {
        return orElse(drafts::sweep, Optional.empty());
    }

    /** For a background thread. */
    public Optional<Experiment> ablation() {
        return orElse(drafts::ablation, Optional.empty());
    }

    public void keepAblation(Experiment ablation) {
        keepDraft("ablation", () -> drafts.keepAblation(ablation));
    }

    public void keepSweep(Experiment sweep) {
        keepDraft("sweep", () -> drafts.keepSweep(sweep));
    }

    /** For a background thread. */
    public Optional<HandRun> handRun(Workers workers) {
        return orElse(() -> drafts.handRun(workers), Optional.empty());
    }

    public void keep(HandRun run) {
        quick.later("by-hand", Duration.ZERO, () -> {
            if (drafts.keep(run)) {
                report(new Refusal("news.earlier-hand"));
            }
        });
    }

    /** The run that was last kept becomes an earlier one, once another takes its place. For a background thread. */
    public void abandonHandRun() {
        quick.flush();
        drafts.abandonHandRun();
    }

    private void keepDraft(String name, BooleanSupplier displacesAnother) {
        quick.later(name, SOON, () -> {
            if (displacesAnother.getAsBoolean()) {
                report(new Refusal("news.earlier-draft"));
            }
        });
    }

    /** The plans and drawings of other windows that this one's, or each other's, took the place of. */
    public List<EarlierWork> earlierDrafts() {
        return earlierDrafts;
    }

    /** The present draft of its kind becomes an earlier one. For a background thread. */
    public void bringBack(EarlierWork draft) {
        quick.flush();
        drafts.bringBack(draft);
        written();
    }

    /** Forgets every answer, run and level. For a background thread. */
    public void clear() {
        Stream.of(quick, slow)
                .forEach(autosave ->
                        autosave.drop(name -> !List.of(PREFERENCES, GRADES).contains(name)));
        answered.clear();
        home.clear();
        written();
    }

    /** Lists the levels and earlier runs again, to which another window may have added. For a background thread. */
    public synchronized void lookAround() {
        try {
            levels = Stream.of(WorldKind.values()).collect(Collectors.toMap(world -> world, home.levels()::of));
            earlierRuns = runs.earlier();
            earlierDrafts = drafts.earlier();
        } catch (Refusal unreadable) {
            // The lists stay as they were. Such a folder cannot be written either, which is reported.
        }
    }

    /** Returns when everything has been tried once more. */
    @Override
    public void close() {
        quick.close();
        slow.close();
    }

    public synchronized void report(RuntimeException trouble) {
        troubles.accept(trouble);
    }

    private void written() {
        lookAround();
        whenWritten.run();
    }

    private StoredAnswers answers() {
        return home.answers(Words.language());
    }

    /** A change that waits to be written names an option by its place, so it must not be made to a lesson that has been edited since. */
    private static String version(Lesson lesson) {
        return lesson.id()
                + lesson.texts().values().stream()
                        .flatMap(text -> text.pages().values().stream())
                        .map(page -> List.of(page.question(), page.options()))
                        .toList()
                        .hashCode();
    }

    private PendingChanges<LessonProgress> pending(Lesson lesson) {
        return answered.computeIfAbsent(version(lesson), any -> new PendingChanges<>());
    }

    /** A file that has just been set aside is no longer in the way. */
    private void despiteDamage(Runnable change) {
        try {
            change.run();
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.SET_ASIDE) {
                throw refusal;
            }
            report(refusal);
            change.run();
        }
    }

    private <T> T orElse(Supplier<T> read, T fallback) {
        try {
            return read.get();
        } catch (Refusal refusal) {
            report(refusal);
            return fallback;
        }
    }
}
