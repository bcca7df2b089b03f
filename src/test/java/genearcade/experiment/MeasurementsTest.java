package genearcade.experiment;

import genearcade.evolution.trace.Birth;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.world.Outcome;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Prints every table of docs/models.md, and fails if a claim does not hold or the page has gone stale. */
@Tag("long")
class MeasurementsTest extends Measurements {
    private static final ToDoubleFunction<Run.Discovery> GENERATION = Run.Discovery::generation;
    private static final ToDoubleFunction<Run.Discovery> GAMES = Run.Discovery::games;

    @Test
    void breakoutsArticle() throws IOException {
        record Story(double best, double passed, double blocks, double firstGain, double changing) {}
        List<Story> stories = Batch.eachSeed(SetupLoader.open("breakout/article"), setup -> {
            List<Run> runs = Runs.each(setup, 1_000);
            Run passed = runs.stream()
                    .filter(run -> run.best().individual().fitness() > 1_500)
                    .findFirst()
                    .orElseThrow();
            return new Story(
                    runs.get(999).best().individual().fitness(),
                    passed.number(),
                    passed.best().individual().evaluation().measure(),
                    runs.stream()
                            .filter(Run::justImproved)
                            .findFirst()
                            .orElseThrow()
                            .number(),
                    runs.subList(1, 51).stream()
                                    .filter(run -> run.generation().trace().births().stream()
                                            .anyMatch(Birth::changedGame))
                                    .count()
                            / 0.5);
        });
        double changing =
                stories.stream().mapToDouble(Story::changing).average().orElseThrow();
        head("`breakout/article`", "Measured");
        row("Best fitness by generation 1,000, median", format("%,.0f", Batch.median(stories, Story::best)));
        row("Generation that passes 1,500, median", format("%.1f", Batch.median(stories, Story::passed)));
        row("Blocks broken by the champion then, median", format("%.1f of 33", Batch.median(stories, Story::blocks)));
        row("Generation of the first new best, median", format("%.1f", Batch.median(stories, Story::firstGain)));
        row("Generations 2 to 51 in which crossover changes a game", format("%.1f%%", changing));
        claims.assertThat(Batch.median(stories, Story::best)).isBetween(2_200.0, 3_300.0);
        claims.assertThat(changing).as("the lesson's fewer than one in ten").isLessThan(10);
        publish();
    }

    @Test
    void breakoutsOpenProblem() throws IOException {
        Map<String, Batch> samples = solveRates(
                WorldKind.BREAKOUT,
                List.of("article", "pyramid", "towers"),
                new StopCondition(SettingKeys.MAX_GENERATIONS, 30_000, true),
                GAMES);
        for (String level : List.of("article", "pyramid", "towers")) {
            claims.assertThat(samples.get("breakout/tape " + level).solved()).isGreaterThanOrEqualTo(19);
            claims.assertThat(samples.get("breakout/tape " + level).medianToSolve(GAMES))
                    .isLessThan(5_000);
        }
        publish();
    }

    @Test
    void thePlatformersArgument() throws IOException {
        Map<String, Batch> samples = solveRates(
                WorldKind.PLATFORMER,
                List.of("dead-end", "meadow", "islands"),
                new StopCondition(700, Long.MAX_VALUE, true),
                GENERATION);
        claims.assertThat(samples.get("platformer/table dead-end").solved()).isLessThanOrEqualTo(2);
        claims.assertThat(samples.get("platformer/whole-tape dead-end").solved())
                .isLessThanOrEqualTo(2);
        claims.assertThat(samples.get("platformer/table meadow").solved()).isGreaterThanOrEqualTo(18);
        claims.assertThat(samples.get("platformer/article dead-end").solved()).isGreaterThanOrEqualTo(18);
        claims.assertThat(samples.get("platformer/article islands").solved()).isGreaterThanOrEqualTo(18);
        claims.assertThat(Stream.of("article", "headlong", "window")
                        .map(step ->
                                samples.get("platformer/" + step + " dead-end").medianToSolve(GENERATION))
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
        publish();
    }

    @Test
    void theMazes() throws IOException {
        List<String> mazes = List.of("corridor", "s-bend", "hairpins", "room", "labyrinth");
        Map<String, Batch> samples =
                solveRates(WorldKind.MAZE, mazes, new StopCondition(100, Long.MAX_VALUE, true), GENERATION);
        claims.assertThat(samples.get("maze/article s-bend").solved()).isGreaterThanOrEqualTo(14);
        mazes.forEach(
                maze -> claims.assertThat(samples.get("maze/network " + maze).solved())
                        .as(maze)
                        .isGreaterThanOrEqualTo(maze.equals("labyrinth") ? 11 : 18));
        publish();
    }

    @Test
    void whatTheMazesFitnessPaysFor() throws IOException {
        head("In `room`, the fittest of generation 100", "exits", "circles until the time is up", "crashes");
        for (String name : argument(WorldKind.MAZE)) {
            Batch sample = Batch.of(Runs.setup(name, "level=room"), StopCondition.generations(100));
            Function<Outcome, Long> ending = outcome -> sample.count(run -> run.setup()
                            .arena()
                            .play(run.generation().fittest().genome())
                            .outcome()
                    == outcome);
            row(
                    "`" + name + "`",
                    ending.apply(Outcome.SOLVED),
                    ending.apply(Outcome.TIMEOUT),
                    ending.apply(Outcome.FAILED));
            if (name.endsWith("article")) {
                claims.assertThat(ending.apply(Outcome.TIMEOUT)).isGreaterThanOrEqualTo(15);
            } else {
                claims.assertThat(ending.apply(Outcome.SOLVED)).isGreaterThanOrEqualTo(18);
            }
        }
        publish();
    }

    @Test
    void theRacesLaps() throws IOException {
        List<String> tracks = List.of("twisty", "oval", "harbour");
        head(
                "Best lap of the run, median (s)",
                tracks.stream().map(track -> "`" + track + "`").toArray());
        Map<String, List<Double>> laps = new HashMap<>();
        for (String name : argument(WorldKind.RACE)) {
            // A budget of 590 ends race/rule at 590 games, and the others at 600.
            laps.put(
                    name,
                    tracks.stream()
                            .map(track -> Batch.of(
                                            Runs.setup(name, "level=" + track),
                                            new StopCondition(SettingKeys.MAX_GENERATIONS, 590, false))
                                    .median(run ->
                                            run.best().individual().evaluation().measure()))
                            .toList());
            row(
                    "`" + name + "`",
                    laps.get(name).stream().map(lap -> format("%.3f", lap)).toArray());
        }
        claims.assertThat(laps.get("race/rule").get(0))
                .isLessThan(Math.min(
                        laps.get("race/article").get(0), laps.get("race/blx").get(0)));
        publish();
    }

    @Test
    void theRacesCollapse() throws IOException {
        head(
                "On `twisty`, medians",
                "Diversity in generations 2, 3, 5, 10",
                "Best lap in generations 1, 10, 30 (s)",
                "Generations whose best lap is worse than the last's");
        Map<String, Double> atFive = new HashMap<>();
        for (String name : argument(WorldKind.RACE)) {
            List<List<GenerationSummary>> histories = Batch.eachSeed(
                    SetupLoader.open(name),
                    setup -> Runs.each(setup, 30).stream()
                            .map(run -> run.withDiversity().history().latest())
                            .toList());
            IntToDoubleFunction diversity = generation -> Batch.median(
                    histories,
                    history -> history.get(generation - 1)
                                    .diversity()
                                    .orElseThrow()
                                    .mean()
                            / history.get(0).diversity().orElseThrow().mean());
            IntToDoubleFunction lap = generation -> Batch.median(
                    histories, history -> history.get(generation - 1).measure());
            row(
                    "`" + name + "`",
                    IntStream.of(2, 3, 5, 10)
                            .mapToObj(generation -> format("%.0f%%", 100 * diversity.applyAsDouble(generation)))
                            .collect(Collectors.joining(", ")),
                    IntStream.of(1, 10, 30)
                            .mapToObj(generation -> format("%.2f", lap.applyAsDouble(generation)))
                            .collect(Collectors.joining(", ")),
                    format(
                            "%.0f%%",
                            Batch.median(
                                    histories,
                                    history -> IntStream.range(1, 30)
                                                    .filter(i -> history.get(i).best()
                                                            < history.get(i - 1).best())
                                                    .count()
                                            / 0.29)));
            atFive.put(name, diversity.applyAsDouble(5));
            claims.assertThat(lap.applyAsDouble(30)).isLessThanOrEqualTo(0.92 * lap.applyAsDouble(1));
        }
        claims.assertThat(atFive.get("race/blx")).isGreaterThan(atFive.get("race/article"));
        publish();
    }

    @Test
    void theRacesStyles() throws IOException {
        StopCondition limits = new StopCondition(SettingKeys.MAX_GENERATIONS, 1_000, false);
        ToDoubleFunction<Run> lap = run -> run.best().individual().evaluation().measure();
        Batch styles = Batch.of(SetupLoader.open("race/styles"), limits);
        Batch article = Batch.of(SetupLoader.open("race/article"), limits);
        double filled = styles.median(run -> run.generation().population().size());

        head("After 1,000 games, medians", "Best lap (s)", "Niches filled");
        row("`race/article`", format("%.3f", article.median(lap)), "");
        row("`race/styles`", format("%.3f", styles.median(lap)), format("%.0f of 30", filled));

        claims.assertThat(filled).isGreaterThanOrEqualTo(24);
        claims.assertThat(styles.median(lap)).isLessThan(1.03 * article.median(lap));
        publish();
    }

    @Test
    void thePlatformersExplorer() throws IOException {
        List<Batch> batches = Stream.of("dead-end", "islands")
                .map(level -> Batch.of(
                        Runs.setup("platformer/explorer", "level=" + level),
                        new StopCondition(SettingKeys.MAX_GENERATIONS, 20_000, true)))
                .toList();

        head("Runs solved in 20,000 games (median games)", "`dead-end`", "`islands`");
        row(
                "`platformer/explorer`",
                batches.stream().map(batch -> batch.cell(GAMES)).toArray());

        batches.forEach(batch -> claims.assertThat(batch.solved()).isGreaterThanOrEqualTo(19));
        publish();
    }

    /** The setups of each article's argument. The other pairings are measured by the overview command. */
    private static List<String> argument(WorldKind world) {
        List<String> names = switch (world) {
            case BREAKOUT -> List.of("article", "tape");
            case PLATFORMER -> List.of("table", "whole-tape", "window", "headlong", "article");
            case MAZE -> List.of("article", "network");
            case RACE -> List.of("article", "blx", "rule");
        };
        return names.stream().map(name -> world.key() + "/" + name).toList();
    }

    private Map<String, Batch> solveRates(
            WorldKind world, List<String> levels, StopCondition limits, ToDoubleFunction<Run.Discovery> cost) {
        head("Setup", levels.stream().map(level -> "`" + level + "`").toArray());
        Map<String, Batch> samples = new HashMap<>();
        for (String name : argument(world)) {
            levels.forEach(level ->
                    samples.put(name + " " + level, Batch.of(Runs.setup(name, "level=" + level), limits)));
            row(
                    "`" + name + "`",
                    levels.stream()
                            .map(level -> samples.get(name + " " + level).cell(cost))
                            .toArray());
        }
        return samples;
    }
}
