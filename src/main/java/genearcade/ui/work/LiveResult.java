package genearcade.ui.work;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The latest of a series of background jobs, and its result as that grows. Call it on the views' thread only. */
public final class LiveResult<T> {
    /** A job's way back to the views. Its reports throw a {@link CancellationException} once the job is no longer wanted. */
    public interface Reporter<T> {
        void progress(double share);

        void publish(T soFar);

        /** For work that would sooner ask than be thrown at. */
        boolean unwanted();
    }

    private final TaskRunner taskRunner;
    private final Consumer<Throwable> failures;
    private final ReadOnlyObjectWrapper<Optional<T>> value = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<OptionalDouble> progress = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private final ReadOnlyBooleanWrapper complete = new ReadOnlyBooleanWrapper();
    private final AtomicInteger latest = new AtomicInteger();

    public LiveResult(TaskRunner taskRunner, Consumer<Throwable> failures) {
        this.taskRunner = taskRunner;
        this.failures = failures;
    }

    public ReadOnlyObjectProperty<Optional<T>> value() {
        return value.getReadOnlyProperty();
    }

    /** Present, from 0 to 1, while a job is under way. */
    public ReadOnlyObjectProperty<OptionalDouble> progress() {
        return progress.getReadOnlyProperty();
    }

    /** Whether the latest job ran to its end. */
    public ReadOnlyBooleanProperty complete() {
        return complete.getReadOnlyProperty();
    }

    /** Any earlier job is stopped. Its result stays until the new one has published. */
    public void start(Consumer<Reporter<T>> job) {
        int ticket = latest.incrementAndGet();
        complete.set(false);
        progress.set(OptionalDouble.of(0));
        taskRunner.call(
                () -> {
                    Reporter<T> reporter = reporter(ticket);
                    reporter.progress(0);
                    job.accept(reporter);
                    return ticket;
                },
                done -> ifLatest(ticket, () -> {
                    complete.set(true);
                    progress.set(OptionalDouble.empty());
                }),
                failure -> ifLatest(ticket, () -> {
                    progress.set(OptionalDouble.empty());
                    failures.accept(failure);
                }));
    }

    /** What has been published stays. */
    public void cancel() {
        latest.incrementAndGet();
        progress.set(OptionalDouble.empty());
    }

    /** Takes a result that was had in another way. */
    public void set(T result, boolean whole) {
        cancel();
        value.set(Optional.of(result));
        complete.set(whole);
    }

    public void clear() {
        cancel();
        complete.set(false);
        value.set(Optional.empty());
    }

    private Reporter<T> reporter(int ticket) {
        ProgressThrottle throttle = new ProgressThrottle();
        return new Reporter<>() {
            @Override
            public synchronized void progress(double share) {
                stopIfUnwanted();
                throttle.ifDue(() -> send(() -> progress.set(OptionalDouble.of(share))));
            }

            @Override
            public void publish(T soFar) {
                stopIfUnwanted();
                send(() -> value.set(Optional.of(soFar)));
            }

            @Override
            public boolean unwanted() {
                return latest.get() != ticket;
            }

            private void stopIfUnwanted() {
                if (unwanted()) {
                    throw new CancellationException();
                }
            }

            private void send(Runnable update) {
                taskRunner.foreground().execute(() -> ifLatest(ticket, update));
            }
        };
    }

    private void ifLatest(int ticket, Runnable update) {
        if (latest.get() == ticket) {
            update.run();
        }
    }
}
