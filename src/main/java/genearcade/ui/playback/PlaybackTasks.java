package genearcade.ui.playback;

import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Sends a playback's work to the background, and keeps track of what is still out, how far it has come, and whether it is still wanted. */
final class PlaybackTasks {
    final ReadOnlyObjectWrapper<OptionalDouble> progress = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());

    private final TaskRunner taskRunner;
    private final List<RunPlayer> runPlayers;
    private final AtomicInteger interruptions = new AtomicInteger();
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private int pending;

    PlaybackTasks(TaskRunner taskRunner, List<RunPlayer> runPlayers) {
        this.taskRunner = taskRunner;
        this.runPlayers = runPlayers;
    }

    int pending() {
        return pending;
    }

    /** The work counts as out until {@link #delivered} is called, or it fails. */
    <T> void send(Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        pending++;
        taskRunner.call(work, done, failure -> {
            delivered();
            failed.accept(failure);
        });
    }

    void delivered() {
        pending--;
        progress.set(OptionalDouble.empty());
    }

    void interrupt() {
        interruptions.incrementAndGet();
    }

    void cancel() {
        cancelled.set(true);
        interrupt();
    }

    /** Stopped by any interruption from now on, and timed from when the work begins. */
    Supplier<TaskProgress> taskProgress() {
        int ticket = interruptions.get();
        return () -> taskProgress(() -> interruptions.get() != ticket);
    }

    /** The first work, which the rest depends on. Only a cancel stops it. */
    TaskProgress opening() {
        return taskProgress(cancelled::get);
    }

    private TaskProgress taskProgress(BooleanSupplier stopped) {
        return new TaskProgress(
                stopped,
                report -> taskRunner.foreground().execute(() -> {
                    IntStream.range(0, report.curves().size())
                            .forEach(i ->
                                    runPlayers.get(i).preview(report.curves().get(i)));
                    progress.set(OptionalDouble.of(report.share()));
                }));
    }
}
