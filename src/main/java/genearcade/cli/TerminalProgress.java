package genearcade.cli;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** A progress bar on standard error, when that is a terminal. */
final class TerminalProgress implements AutoCloseable {
    static final long UNKNOWN = -1;

    /** Shorter work gets no bar, and is spared the process that asks whether there is a terminal. */
    private static final long DELAY_MILLIS = 2_000;

    private final CompletableFuture<Boolean> wanted =
            new CompletableFuture<Boolean>().completeOnTimeout(true, DELAY_MILLIS, TimeUnit.MILLISECONDS);
    private final CompletableFuture<Optional<ProgressBar>> bar;

    TerminalProgress(String counted, long total) {
        // System.console() cannot tell: it ignores standard error, and its answer differs between JDKs.
        bar = wanted.thenApplyAsync(late -> late && new ExecTerminalProvider().isSystemStream(SystemStream.Error)
                ? Optional.of(new ProgressBarBuilder()
                        .setTaskName(counted)
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .clearDisplayOnFinish()
                        .build())
                : Optional.empty());
    }

    void stepTo(long done) {
        bar.getNow(Optional.empty()).ifPresent(shown -> shown.stepTo(done));
    }

    @Override
    public void close() {
        wanted.complete(false);
        bar.join().ifPresent(ProgressBar::close);
    }
}
