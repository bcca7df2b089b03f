package genearcade.ui.work;

import genearcade.evaluation.Workers;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The threads behind one tab.
 *
 * @param background runs one task at a time, in order, so that no press is lost or overtaken
 * @param foreground runs tasks on the thread that the views live on
 */
public record TaskRunner(Executor background, Executor foreground, Workers workers) {
    /** Works in the background, and hands the result or the failure to the foreground. */
    public <T> void call(Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        background.execute(() -> {
            try {
                T result = work.get();
                foreground.execute(() -> done.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                foreground.execute(() -> failed.accept(failure));
            }
        });
    }
}
