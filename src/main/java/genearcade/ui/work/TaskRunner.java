package genearcade.ui.work;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryBudget;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The threads behind one tab.
 *
 * @param background runs one task at a time, in order, so that no press is lost or overtaken
 * @param foreground runs tasks on the thread that the views live on
 * @param memory the tab's part of the memory for histories
 */
public record TaskRunner(Executor background, Executor foreground, Workers workers, HistoryBudget.Account memory) {
    /** One that shares its memory with no other. */
    public TaskRunner(Executor background, Executor foreground, Workers workers) {
        this(background, foreground, workers, new HistoryBudget().newAccount());
    }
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
