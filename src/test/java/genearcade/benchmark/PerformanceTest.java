package genearcade.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import genearcade.Jvm;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the table of docs/performance.md. It asserts that the work was done, and never how long that took. */
@Tag("benchmark")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PerformanceTest {
    /** A command that runs the Breakout article's own program. */
    private static final Optional<String> PEER = Optional.ofNullable(System.getProperty("peer"));

    private static final List<String> ROWS = new ArrayList<>(List.of("| Work | Measured |", "|---|---|"));

    private static void row(String work, String measured, Object... figures) {
        ROWS.add(Timing.row(work, measured, figures));
    }

    @AfterAll
    static void print() throws IOException {
        Files.write(Path.of("target", "performance.md"), ROWS);
        ROWS.forEach(System.out::println);
    }

    @Test
    @Order(1)
    void aWholeRun() {
        // A run's games grow longer as it succeeds, so each turn has another seed. The article's program takes none.
        PrimitiveIterator.OfInt seeds = IntStream.rangeClosed(1, 9).iterator();
        Runnable ours = () -> assertThat(Timing.output(
                        Jvm.JAVA,
                        "-jar",
                        Timing.JAR,
                        "run",
                        "breakout/article",
                        "--generations",
                        "20000",
                        "--seed",
                        Integer.toString(seeds.nextInt())))
                .contains("generation 20000");
        double[] times =
                Timing.alternating(9, ours, () -> PEER.ifPresent(peer -> Timing.output(peer, "evolve", "20000")));
        row(
                "`run breakout/article --generations 20000`, with seeds 1 to 9",
                PEER.isPresent() ? "%.2f s against %.2f s: %.1f×" : "%.2f s",
                times[0],
                times[1],
                times[1] / times[0]);
    }

    @Test
    @Order(2)
    void steps() throws RunnerException {
        Map<String, DoubleStream.Builder> rounds = new HashMap<>();
        BiConsumer<String, Double> note = (name, speed) ->
                rounds.computeIfAbsent(name, any -> DoubleStream.builder()).add(speed / 1e6);
        // In turns, so that a slow spell of the machine does not fall on one side of a ratio.
        for (int round = 0; round < 5; round++) {
            note.accept(
                    "peer",
                    PEER.map(command -> Double.parseDouble(
                                    Timing.output(command, "speed", Workloads.REFERENCE_GENOMES.toString())
                                            .strip()))
                            .orElse(Double.NaN));
            for (RunResult result : jmh(StepsBenchmark.class, 1)) {
                String workload = result.getParams().getParam("workload");
                note.accept(
                        workload,
                        result.getPrimaryResult().getStatistics().getPercentile(50)
                                * Workloads.named(workload).play());
            }
        }
        Map<String, Double> millions = new HashMap<>();
        rounds.forEach((name, speeds) ->
                millions.put(name, Timing.median(speeds.build().toArray())));
        assertThat(millions).hasSize(7);
        double peer = millions.get("peer");
        row(
                "Breakout frames a second",
                PEER.isPresent() ? "%.0f million against %.0f: %.1f×" : "%.0f million",
                millions.get("breakout"),
                peer,
                millions.get("breakout") / peer);
        row(
                "Platformer, maze and race steps a second",
                "%.1f, %.1f and %.1f million",
                millions.get("platformer"),
                millions.get("maze"),
                millions.get("race"));
        row(
                "A maze and a track with 10× the wall segments",
                "%.2f× and %.2f×",
                millions.get("maze") / millions.get("maze-fine"),
                millions.get("race") / millions.get("race-fine"));
    }

    @Test
    @Order(3)
    void oneMax() throws RunnerException {
        OneMaxBenchmark both = new OneMaxBenchmark();
        assertThat(List.of(both.ours(), both.jenetics())).allMatch(best -> best > 700);
        Map<String, Double> millis = jmh(OneMaxBenchmark.class, 3).stream()
                .collect(Collectors.toMap(
                        result -> result.getPrimaryResult().getLabel(),
                        result ->
                                1e3 / result.getPrimaryResult().getStatistics().getPercentile(50)));
        row(
                "OneMax, with our records",
                "%.0f ms against %.0f ms as it comes, or %.0f ms with a mutator like ours",
                millis.get("ours"),
                millis.get("stock"),
                millis.get("jenetics"));
    }

    @Order(4)
    @ParameterizedTest
    @ValueSource(strings = {"breakout", "platformer", "maze", "race"})
    void aDefaultComparison(String world) {
        Set<String> printed = new HashSet<>();
        IntFunction<Runnable> with = threads -> () -> printed.add(Timing.output(
                Jvm.JAVA,
                "-jar",
                Timing.JAR,
                "compare",
                world + "/tape",
                world + "/table",
                world + "/network",
                world + "/rule",
                "--threads",
                Integer.toString(threads)));
        double[] times = Timing.alternating(3, with.apply(2), with.apply(1));
        assertThat(printed).allMatch(table -> table.contains(world + "/rule"));
        row("The default comparison: " + world, "%.1f s. On one thread %.1f s", times[0], times[1]);
    }

    @Order(5)
    @ParameterizedTest
    @CsvSource({"breakout/article, 2000", "platformer/article, 50", "maze/article, 100", "race/article, 30"})
    void tenTimesAsMuch(String name, int generations) {
        Setup setup = SetupLoader.open(name);
        Setup crowded = setup.with(SettingKeys.POPULATION, 10 * setup.get(SettingKeys.POPULATION));
        BiFunction<Setup, Integer, Runnable> run = (which, length) -> () -> IntStream.rangeClosed(1, 3)
                .forEach(seed -> assertThat(Runs.of(which.with(SettingKeys.SEED, seed), length)
                                .number())
                        .isEqualTo(length));
        double[] times = Timing.alternating(
                3, run.apply(setup, generations), run.apply(crowded, generations), run.apply(setup, 10 * generations));
        row(
                String.format(Locale.ROOT, "10× the population, and 10× %,d generations: `%s`", generations, name),
                "%.1f× and %.1f×",
                times[1] / times[0],
                times[2] / times[0]);
    }

    @Test
    @Order(6)
    void theWindow() {
        assumeThat(System.getenv("DISPLAY"))
                .as("the window's benchmarks need an X display")
                .isNotNull();
        List<String> rows = Timing.output(Jvm.command(List.of("-Xmx512m", "-Dprism.order=sw"), WindowBenchmark.class))
                .lines()
                .toList();
        assertThat(rows).isNotEmpty().allMatch(line -> line.startsWith("| "));
        ROWS.addAll(rows);
    }

    /** {@code -Dapp} names the launcher in the app's folder, which takes turns with the jar. */
    @Test
    @Order(7)
    void theLaunch() {
        assumeThat(System.getenv("DISPLAY"))
                .as("the window's benchmarks need an X display")
                .isNotNull();
        List<String> rows = Timing.output(Jvm.command(
                        List.of(), LaunchBenchmark.class, String.join(",", System.getProperty("app", ""), Timing.JAR)))
                .lines()
                .toList();
        assertThat(rows).isNotEmpty().allMatch(line -> line.startsWith("| "));
        ROWS.addAll(rows);
    }

    private static Collection<RunResult> jmh(Class<?> benchmark, int forks) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(benchmark.getSimpleName())
                        .forks(forks)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.seconds(1))
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }
}
