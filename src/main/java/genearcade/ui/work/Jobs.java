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
public final class Jobs {

    private final Crew crew;
    private final Consumer<Throwable> failures;
    private final ReadOnlyObjectWrapper<OptionalDouble> progress = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private final AtomicInteger cancellations = new AtomicInteger();
    private int pending;

    public Jobs(Crew crew, Consumer<Throwable> failures) {
        this.crew = crew;
        this.failures = failures;
    }

    /** Present, from 0 to 1, while a job takes long. */
    public ReadOnlyObjectProperty<OptionalDouble> progress() {
        return progress.getReadOnlyProperty();
    }

    public Workers workers() {
        return crew.workers();
    }

    public boolean settled() {
        return pending == 0;
    }

    /** The work is given a way to report its share, which throws once it has been cancelled. */
    public <T> void run(Function<DoubleConsumer, T> work, Consumer<T> done) {
        int ticket = cancellations.get();
        Throttle throttle = new Throttle();
        pending++;
        crew.call(
                () -> work.apply(share -> {
                    if (cancellations.get() != ticket) {
                        throw new CancellationException();
                    }
                    throttle.ifDue(() -> crew.foreground().execute(() -> progress.set(OptionalDouble.of(share))));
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
