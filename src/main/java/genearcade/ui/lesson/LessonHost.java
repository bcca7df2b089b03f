package genearcade.ui.lesson;

import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.PanelName;
import genearcade.ui.store.UserStore;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** The lesson in one tab: it is fetched in the background, and may turn out to be broken. */
public final class LessonHost {
    /** Another tab's page, beside a run that was opened from it, and the way back there. */
    record Visit(LessonModel lesson, Runnable back) {}

    private final UserStore userStore;
    private final LessonTopic topic;
    private final LessonNavigation navigation;
    private final Function<Lesson, LessonDisplay> displays;
    private final TaskQueue reading;
    private final ObjectProperty<Optional<LessonModel>> current = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Visit>> visit = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyBooleanWrapper awaitingPrediction = new ReadOnlyBooleanWrapper();
    private Subscription visiting = Subscription.EMPTY;
    private final Notice fault = new Notice();
    private Optional<LessonSource> asked = Optional.empty();
    private boolean closed;

    public LessonHost(
            UserStore userStore,
            LessonTopic topic,
            TaskRunner taskRunner,
            LessonNavigation navigation,
            Function<Lesson, LessonDisplay> displays) {
        this.userStore = userStore;
        this.topic = topic;
        this.navigation = navigation;
        this.displays = displays;
        reading = new TaskQueue(taskRunner, failure -> {
            replaceWith(Optional.empty());
            fault.fail(failure);
        });
    }

    public ReadOnlyObjectProperty<Optional<LessonModel>> current() {
        return current;
    }

    /** Why there is none. */
    Notice fault() {
        return fault;
    }

    /** The panel that the open page is about, for as long as the run is at that page. */
    public ObservableValue<Optional<PanelName>> pointing() {
        return current.map(lesson -> lesson.orElse(null))
                .flatMap(LessonModel::pointing)
                .orElse(Optional.empty());
    }

    /** Whether the screen shows something other than the open page's run. */
    public ObservableValue<Boolean> away() {
        return visit.flatMap(guest -> guest.isPresent()
                        ? new SimpleBooleanProperty(true)
                        : current.map(lesson -> lesson.orElse(null)).flatMap(LessonModel::away))
                .orElse(false);
    }

    /** Whether going on with the run would show an outcome that an assignment asks to have predicted. */
    public ReadOnlyBooleanProperty awaitingPrediction() {
        return awaitingPrediction.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<Visit>> visit() {
        return visit;
    }

    /** The lesson whose page is shown: another tab's, or else its own. */
    public Optional<LessonModel> shown() {
        return visit.get().map(Visit::lesson).or(current::get);
    }

    /** Shows another tab's page in the place of its own lesson. {@code left} is called if that page is turned or closed meanwhile. */
    public void receive(LessonModel guest, Runnable back, Runnable left) {
        endVisit();
        Runnable end = () -> {
            endVisit();
            left.run();
        };
        visiting = guest.progress()
                .map(LessonProgress::step)
                .subscribe((before, now) -> end.run())
                .and(guest.retired().subscribe(end));
        visit.set(Optional.of(new Visit(guest, () -> {
            end.run();
            back.run();
        })));
        review();
    }

    private void endVisit() {
        visiting.unsubscribe();
        visiting = Subscription.EMPTY;
        visit.set(Optional.empty());
        review();
    }

    private void review() {
        awaitingPrediction.set(visit.get().isEmpty()
                && current.get().filter(LessonModel::awaitsPrediction).isPresent());
    }

    /** Whether the lesson, or its page's run, is still on its way. */
    public boolean busy() {
        return !reading.settled()
                || current.get().filter(lesson -> lesson.busy().get()).isPresent();
    }

    public boolean settled() {
        return reading.settled() && current.get().map(LessonModel::settled).orElse(true);
    }

    /** Takes up the tab's lesson if that has become another, and leaves the run as it is. */
    public void refresh() {
        if (!asked.equals(Optional.of(source()))) {
            load(lesson -> {});
        }
    }

    /** Reads the lesson again, which a teacher may have edited or exchanged, and shows its page's run. */
    public void reload() {
        endVisit();
        load(LessonModel::returnToScript);
    }

    boolean reducedMotion() {
        return userStore.preferences().get().looks().reducedMotion();
    }

    boolean isOwn() {
        return !source().equals(LessonSource.of(topic));
    }

    void useBuiltIn() {
        userStore.prefer(now -> now.teaching(topic, LessonSource.of(topic)));
        reload();
    }

    /** Takes in what another window has answered meanwhile. */
    public void catchUp() {
        current.get().ifPresent(lesson -> {
            LessonProgress before = lesson.progress().get();
            reading.submit(
                    job -> userStore.progress(lesson.lesson()),
                    stored -> lesson.adopt(before, stored),
                    userStoreHasSaid -> {});
        });
    }

    public void close() {
        closed = true;
        endVisit();
        replaceWith(Optional.empty());
    }

    private LessonSource source() {
        return userStore.preferences().get().lessonIn(topic);
    }

    private void load(Consumer<LessonModel> then) {
        LessonSource source = source();
        asked = Optional.of(source);
        reading.submit(job -> userStore.ownWork(source), work -> {
            if (!closed) {
                current.get().ifPresent(LessonModel::retire);
                LessonModel lesson = new LessonModel(
                        work.lesson(), work.progress(), displays.apply(work.lesson()), topic, navigation);
                lesson.progress().addListener((any, before, now) -> userStore.keep(work.lesson(), before, now));
                Stream.of(lesson.progress(), lesson.busy(), lesson.away())
                        .forEach(state -> state.addListener((any, before, now) -> review()));
                fault.clear();
                replaceWith(Optional.of(lesson));
                then.accept(lesson);
            }
        });
    }

    private void replaceWith(Optional<LessonModel> next) {
        current.get().ifPresent(LessonModel::retire);
        current.set(next);
        review();
    }
}
