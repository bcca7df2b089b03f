package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.home.StoredComparison;
import genearcade.lesson.ChampionTestLevel;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The view model of the Compare tab: what is to be compared, and the results so far. Call it on the views' thread only. */
public final class CompareViewModel {
    private final CompareChoices choices;
    private final TaskRunner taskRunner;
    private ReadOnlyObjectWrapper<Optional<ComparisonResults>> standings =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private ReadOnlyObjectWrapper<Optional<Comparison>> comparison = new ReadOnlyObjectWrapper<>(Optional.empty());
    private ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private ObjectProperty<ChampionTestLevel> ground = new SimpleObjectProperty<>(ChampionTestLevel.HOME);
    private ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.QUICKEST);
    private boolean scripted;
    private Optional<EncodingKind> preferred = Optional.empty();
    private final AtomicInteger cancellations = new AtomicInteger();
    private Consumer<String> failures = failure -> {};
    private int pending;
    private Consumer<StoredComparison> store = kept -> {};
    /** Read and written only on the background thread. */
    private @Nullable ComparisonPlan plan;

    /** Long comparisons hold the task runner's background thread, so it must not be one that a playback uses. */
    public CompareViewModel(CompareChoices choices, TaskRunner taskRunner) {
        this.choices = choices;
        this.taskRunner = taskRunner;
    }

    /** Begins with the comparison that was left, which is fetched in the background, and hands every later one to {@code keep}. */
    public void open(Supplier<Optional<StoredComparison>> left, Consumer<StoredComparison> keep) {
        replan(
                () -> left.get()
                        .map(kept -> new ComparisonPlan(kept.contenders(), kept.seeds(), kept.budget()))
                        .orElseGet(() -> ComparisonPlan.ofEncodings(
                                choices.catalog(WorldKind.MAZE), WorldKind.MAZE, List.of(EncodingKind.values()))),
                () -> store = keep);
    }

    public ObjectProperty<Question> question() {
        return question;
    }

    /** Whether the latest change of plan was a lesson's or a file's, and so is not to be run unasked. */
    boolean scripted() {
        return scripted;
    }

    /** What is ready to run. */
    public ReadOnlyObjectProperty<Optional<Comparison>> comparison() {
        return comparison.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<ComparisonResults>> standings() {
        return standings.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** Whether every change of plan has been shown. */
    public boolean settled() {
        return pending == 0;
    }

    /** Where the champions on the stages play. */
    public ObjectProperty<ChampionTestLevel> ground() {
        return ground;
    }

    /** Lets go of every listener, so that the views can be made anew while a comparison runs on. */
    void dropViews() {
        standings = new ReadOnlyObjectWrapper<>(standings.get());
        comparison = new ReadOnlyObjectWrapper<>(comparison.get());
        running = new ReadOnlyBooleanWrapper(running.get());
        ground = new SimpleObjectProperty<>(ground.get());
        question = new SimpleObjectProperty<>(question.get());
    }

    /** Drops the last contender if there are as many as can be, and then calls back. */
    public void makeRoom(Runnable then) {
        scripted = true;
        if (settled()
                && comparison
                        .get()
                        .filter(now -> now.contenders().size() < ComparisonPlan.MOST)
                        .isPresent()) {
            then.run();
        } else {
            replan(() -> Objects.requireNonNull(plan).without(ComparisonPlan.MOST - 1), then);
        }
    }

    public void adopt(Comparison wanted) {
        scripted = true;
        replan(() -> new ComparisonPlan(wanted.contenders(), wanted.seeds(), (int) wanted.budget()), () -> {});
    }

    /** Shows a comparison with the results that it was saved with. */
    public void restore(ComparisonResults saved) {
        Comparison wanted = saved.comparison();
        scripted = true;
        replan(
                () -> new ComparisonPlan(wanted.contenders(), wanted.seeds(), (int) wanted.budget()),
                () -> standings.set(comparison.get().map(planned -> new ComparisonResults(planned, saved.samples()))));
    }

    /** Works something out in the background, once any comparison under way has ended. */
    public <T> void afterwards(Supplier<T> work, Consumer<T> done) {
        taskRunner.call(work, done, failure -> failures.accept(Words.failure(failure)));
    }

    void onFailure(Consumer<String> listener) {
        failures = listener;
    }

    CompareChoices choices() {
        return choices;
    }

    /** For a question that is about one contender at a time, until another world is chosen. */
    void prefer(EncodingKind encoding) {
        preferred = Optional.of(encoding);
    }

    Optional<EncodingKind> preferred() {
        return preferred;
    }

    void chooseEncodings(WorldKind world, List<EncodingKind> encodings) {
        scripted = false;
        preferred = Optional.empty();
        replan(() -> ComparisonPlan.ofEncodings(choices.catalog(world), world, encodings), () -> {});
    }

    void change(UnaryOperator<ComparisonPlan> change) {
        scripted = false;
        replan(() -> change.apply(Objects.requireNonNull(plan)), () -> {});
    }

    /** One that is running goes on. */
    public void run() {
        if (running.get()) {
            return;
        }
        int ticket = cancellations.incrementAndGet();
        running.set(true);
        taskRunner.background().execute(() -> {
            try {
                Comparison planned = Objects.requireNonNull(plan).comparison();
                publish(ticket, () -> standings.set(Optional.of(ComparisonResults.none(planned))));
                planned.run(
                        Runtime.getRuntime().availableProcessors(),
                        () -> cancellations.get() != ticket,
                        soFar -> publish(ticket, () -> standings.set(Optional.of(soFar))));

            } catch (RuntimeException | OutOfMemoryError failure) {
                publish(ticket, () -> failures.accept(Words.failure(failure)));
            }
            publish(ticket, () -> running.set(false));
        });
    }

    /** The runs that are in stay on show. */
    public void cancel() {
        cancellations.incrementAndGet();
        running.set(false);
    }

    private void replan(Supplier<ComparisonPlan> next, Runnable then) {
        cancel();
        pending++;
        taskRunner.call(
                () -> {
                    ComparisonPlan wanted = next.get();
                    Comparison planned = wanted.comparison();
                    plan = wanted;
                    return planned;
                },
                planned -> {
                    pending--;
                    ground.set(ChampionTestLevel.HOME);
                    standings.set(Optional.of(ComparisonResults.none(planned)));
                    store.accept(new StoredComparison(planned.contenders(), planned.seeds(), (int) planned.budget()));
                    comparison.set(Optional.of(planned));
                    then.run();
                },
                failure -> {
                    pending--;
                    failures.accept(Words.failure(failure));
                });
    }

    private void publish(int ticket, Runnable update) {
        taskRunner.foreground().execute(() -> {
            if (cancellations.get() == ticket) {
                update.run();
            }
        });
    }
}
