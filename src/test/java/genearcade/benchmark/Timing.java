package genearcade.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Median;

/** The stopwatch of the benchmarks, for work here or in another process. */
final class Timing {
    static final String JAR = Path.of("target", "gene-arcade.jar").toString();

    private Timing() {}

    /** What it prints. It must succeed. */
    static String output(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(command[0]).isZero();
            return output;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** The median time of each, over so many turns in which they alternate. */
    static double[] alternating(int turns, Runnable... works) {
        double[][] times = new double[works.length][turns];
        for (int turn = 0; turn < turns; turn++) {
            for (int i = 0; i < works.length; i++) {
                times[i][turn] = seconds(works[i]);
            }
        }
        return Stream.of(times).mapToDouble(Timing::median).toArray();
    }

    static double median(double... values) {
        return Median.withDefaults().evaluate(values);
    }

    static String row(String work, String measured, Object... figures) {
        return "| " + work + " | " + String.format(Locale.ROOT, measured, figures) + " |";
    }
}
