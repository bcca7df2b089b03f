package genearcade.ui.work;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;

/** Makes a background thread for each part of the window that needs its own, and ends them all. */
public final class TaskRunners implements AutoCloseable {
    private final HistoryBudget memory = new HistoryBudget();
    private final Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
    private final List<ExecutorService> threads = new ArrayList<>();
    private volatile boolean closed;

    public TaskRunner another() {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        threads.add(thread);
        return new TaskRunner(
                task -> {
                    if (!closed) {
                        thread.execute(task);
                    }
                },
                task -> Platform.runLater(() -> {
                    if (!closed) {
                        task.run();
                    }
                }),
                workers,
                memory.newAccount());
    }

    /** No thread is interrupted, since that would make a file that it is reading look damaged. */
    @Override
    public void close() {
        closed = true;
        threads.forEach(ExecutorService::shutdown);
        workers.close();
    }
}
