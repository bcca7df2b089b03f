package genearcade.ui.work;

import genearcade.evaluation.Workers;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Opens and saves files one after another, behind the window. Call it on the views' thread only. */
public final class FileJobs {

    private final TaskRunner taskRunner;
    private final Consumer<Throwable> failures;
    private final ReadOnlyObjectWrapper<OptionalDouble> progress = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private final AtomicInteger cancellations = new AtomicInteger();
    private int pending;

    public FileJobs(TaskRunner taskRunner, Consumer<Throwable> failures) {
        this.taskRunner = taskRunner;
        this.failures = failures;
    }

    /** Present, from 0 to 1, while a job takes long. */
    public ReadOnlyObjectProperty<OptionalDouble> progress() {
        return progress.getReadOnlyProperty();
    }

    public Workers workers() {
        return taskRunner.workers();
    }

    public boolean settled() {
        return pending == 0;
    }

    /** The work is given a way to report its share, which throws once it has been cancelled. */
    public <T> void run(Function<DoubleConsumer, T> work, Consumer<T> done) {
        int ticket = cancellations.get();
        ProgressThrottle throttle = new ProgressThrottle();
        pending++;
        taskRunner.call(
                () -> work.apply(share -> {
                    if (cancellations.get() != ticket) {
                        throw new CancellationException();
                    }
                    throttle.ifDue(() -> taskRunner.foreground().execute(() -> progress.set(OptionalDouble.of(share))));
                }),
                result -> {
                    end();
                    done.accept(result);
                },
                failure -> {
                    end();
                    if (!(failure instanceof CancellationException)) {
                        failures.accept(failure);
                    }
                });
    }

    public void cancel() {
        cancellations.incrementAndGet();
    }

    private void end() {
        pending--;
        progress.set(OptionalDouble.empty());
    }
}
