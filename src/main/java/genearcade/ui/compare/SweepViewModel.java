package genearcade.ui.compare;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.sweep.Sweep;
import genearcade.experiment.sweep.SweepFinding;
import genearcade.experiment.sweep.Variation;
import genearcade.files.experiment.Experiment;
import genearcade.ui.work.LiveResult;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** What is to be swept, and the results so far. It holds no node. Call it on the views' thread only. */
public final class SweepViewModel {
    /** A sweep that is ready to run, and the other settings that could be varied in its setup. */
    public record Planned(Sweep sweep, List<Variation> suggestions) {}

    /** Its results so far and, once they are all in, what they show. */
    public record Outcome(Experiment experiment, Optional<SweepFinding> finding) {
        static Outcome of(Sweep sweep, ComparisonResults results) {
            return new Outcome(
                    Experiment.of(sweep, results),
                    results.complete() ? Optional.of(SweepFinding.of(sweep, results.samples())) : Optional.empty());
        }
    }

    private final TaskRunner taskRunner;
    private final Consumer<Throwable> failures;
    private final Consumer<Experiment> store;
    private final ReadOnlyObjectWrapper<Optional<Planned>> planned = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LiveResult<Outcome> outcome;

    /** Read and written only on the background thread. */
    private @Nullable SweepPlan plan;

    private int pending;

    /** {@code store} is given every new plan, and every sweep that has run to its end. */
    SweepViewModel(TaskRunner taskRunner, Consumer<Throwable> failures, Consumer<Experiment> store) {
        this.taskRunner = taskRunner;
        this.failures = failures;
        this.store = store;
        outcome = new LiveResult<>(taskRunner, failures);
        outcome.complete()
                .addListener((any, before, now) ->
                        outcome.value().get().filter(some -> now).ifPresent(all -> store.accept(all.experiment)));
    }

    public ReadOnlyObjectProperty<Optional<Planned>> planned() {
        return planned.getReadOnlyProperty();
    }

    public LiveResult<Outcome> outcome() {
        return outcome;
    }

    public boolean settled() {
        return pending == 0;
    }

    /** Shows a sweep with the results that it has. Where there is none, it is the example. */
    public void open(Supplier<Optional<Experiment>> saved, Runnable then) {
        replan(() -> saved.get().orElseGet(() -> unrun(SweepPlan.example().sweep())), then);
    }

    public void adopt(Sweep sweep) {
        replan(() -> unrun(sweep), () -> {});
    }

    /** A change that is refused is said, and leaves the plan as it was. */
    void change(UnaryOperator<SweepPlan> change, Runnable then) {
        replan(() -> unrun(change.apply(Objects.requireNonNull(plan)).sweep()), then);
    }

    /** One that is running goes on. */
    public void run() {
        if (outcome.progress().get().isEmpty()) {
            planned.get()
                    .map(Planned::sweep)
                    .ifPresent(sweep -> outcome.start(reporter -> sweep.comparison()
                            .run(Runtime.getRuntime().availableProcessors(), reporter::unwanted, soFar -> {
                                if (!reporter.unwanted()) {
                                    reporter.progress((double) soFar.done() / soFar.total());
                                    reporter.publish(Outcome.of(sweep, soFar));
                                }
                            })));
        }
    }

    /** Works something out in the background, after any plan or sweep that is under way. */
    public <T> void afterwards(Supplier<T> work, Consumer<T> done) {
        taskRunner.call(work, done, failures);
    }

    private static Experiment unrun(Sweep sweep) {
        return Experiment.of(sweep, ComparisonResults.none(sweep.comparison()));
    }

    private void replan(Supplier<Experiment> next, Runnable then) {
        outcome.cancel();
        pending++;
        taskRunner.call(
                () -> {
                    Experiment experiment = next.get();
                    Sweep sweep = experiment.sweep().orElseThrow();
                    plan = SweepPlan.of(sweep);
                    return Map.entry(
                            new Planned(sweep, Variation.suggestedFor(sweep.base())),
                            Outcome.of(sweep, experiment.results()));
                },
                made -> {
                    pending--;
                    outcome.set(made.getValue(), made.getValue().finding.isPresent());
                    planned.set(Optional.of(made.getKey()));
                    store.accept(made.getValue().experiment);
                    then.run();
                },
                failure -> {
                    pending--;
                    failures.accept(failure);
                });
    }
}
