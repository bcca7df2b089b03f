package genearcade.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evaluation.Workers;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.run.RunSequence;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskRunner;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Prints how long going back takes. A time runs from the press until the moment is ready to draw, replays included. */
@Tag("benchmark")
class HistoryBenchmarkTest {

    @ParameterizedTest
    @CsvSource({"breakout/article, 20000", "platformer/article, 2000", "platformer/table, 2000"})
    void goingBack(String name, int generations) {
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            Playback playback = new Playback(
                    new RunSequence(),
                    List.of(SetupLoader.open(name)),
                    generations,
                    new TaskRunner(Runnable::run, Runnable::run, workers));
            assertThat(playback.tabState().get().orElseThrow().first().run().number())
                    .isEqualTo(generations);
            System.gc();
            long megabytes =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1_000_000;

            String back = time(200, () -> {
                playback.commands().back();
                playback.tick(1);
            });
            SplittableRandom random = new SplittableRandom(1);
            String jump = time(100, () -> playback.commands().goTo(random.nextInt(1, generations + 1)));
            assertThat(playback.notice().message().get().map(Words::say)).isEmpty();
            System.out.printf(
                    Locale.ROOT, "| `%s` | %,d | %s | %s | %d MB |%n", name, generations, back, jump, megabytes);
        }
    }

    private static String time(int presses, Runnable press) {
        double[] millis = DoubleStream.generate(() -> {
                    long start = System.nanoTime();
                    press.run();
                    return (System.nanoTime() - start) / 1e6;
                })
                .limit(presses)
                .sorted()
                .toArray();
        return String.format(Locale.ROOT, "%.0f, %.0f ms", millis[presses / 2], millis[presses - 1]);
    }
}
