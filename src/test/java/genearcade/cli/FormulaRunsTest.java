package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.Individuals;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.RouletteWheel;
import genearcade.experiment.Runs;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.PopulationGames;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.FitnessChoice;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.export.SetupExport;
import genearcade.files.run.SavedRun;
import genearcade.files.setup.SetupLoader;
import genearcade.world.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs whose fitness is a formula. */
class FormulaRunsTest {
    @TempDir
    Path folder;

    private static Setup setup(String name, String formula, String... changes) {
        return Runs.setup(
                name,
                Stream.concat(Stream.of("fitness=formula", "formula=" + formula), Stream.of(changes))
                        .toArray(String[]::new));
    }

    private static List<Individual> ranked(double... scores) {
        Genome any = Runs.of(Runs.setup("maze/rule", "population=6"), 1)
                .best()
                .individual()
                .genome();
        return DoubleStream.of(scores)
                .mapToObj(score -> Individuals.of(1, any, score))
                .toList();
    }

    static Stream<Arguments> builtIn() {
        return Stream.of(WorldKind.values())
                .flatMap(world -> world.world().fitnessFunctions().stream()
                        .map(fitness -> Arguments.of(world.key(), fitness.name(), fitness.formula())));
    }

    private List<String> output(String setup, int generations, String... changes) throws IOException {
        Path csv = folder.resolve("run.csv");
        Call call = Call.of(Stream.concat(
                        Stream.of("run", setup, "--generations", generations, "--json", "--csv", csv),
                        Stream.of(changes).flatMap(change -> Stream.of("--set", change)))
                .toArray());
        assertThat(call.status()).as(call.err()).isZero();
        // The last column says which settings were changed, and so names the formula.
        return List.of(call.out(), Files.readString(csv).replaceAll("(?m),(\"[^\"]*\"|[^,\"\r]*)\r", ""));
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void aFormulaThatSpellsABuiltInFitnessGivesTheSameBytes(String world, String fitness, String formula)
            throws IOException {
        assertThat(output(world + "/rule", 3, "population=6", "fitness=formula", "formula=" + formula))
                .isEqualTo(output(world + "/rule", 3, "population=6", "fitness=" + fitness));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("builtIn")
    void andSoItDoesInEveryEncoding(String world, String fitness, String formula) throws IOException {
        for (String encoding : List.of("article", "tape", "table", "network", "rule")) {
            assertThat(output(world + "/" + encoding, 12, "fitness=formula", "formula=" + formula))
                    .isEqualTo(output(world + "/" + encoding, 12, "fitness=" + fitness));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFactIsANameAndNoShortcutChangesAName(WorldKind world) {
        List<String> names = FitnessChoice.names(Settings.DEFAULTS, world.world());
        String all = names.stream()
                .filter(name -> !name.equals("bestLap"))
                .collect(Collectors.joining(" + ", "1000 * progressFrame + ", ""));
        Setup setup = setup(world.key() + "/tape", all, "population=12");
        Run run = Runs.of(setup, 12);
        assertThat(run.playsAsEvaluated(Runs.ONE_THREAD)).isTrue();

        Genome best = run.best().individual().genome();
        double[] values = setup.arena().quantities(best);
        for (Fact fact : setup.arena().play(best).facts()) {
            assertThat((Double) values[names.indexOf(fact.name())])
                    .isEqualTo(Double.valueOf(
                            fact.value() == null ? Double.NaN : fact.value().doubleValue()));
        }
    }

    @Test
    void aJapaneseOrChineseKeyboardWritesTheSameFormula() {
        assertThat(Runs.of(setup("maze/tape", "ｍａｘ（１００　×　ｐｒｏｇｒｅｓｓ、０。５）ーframes／１０＋（x《２）＊２……２", "population=6"), 2)
                        .generation())
                .isEqualTo(Runs.of(
                                setup(
                                        "maze/tape",
                                        "max(100 * progress, 0.5) - frames / 10 + (x < 2) * 2^2",
                                        "population=6"),
                                2)
                        .generation());
    }

    @ParameterizedTest
    @ValueSource(strings = {"selection=roulette", "scheme=minimal-gap"})
    void whoeverHasNoScoreComesLastAndSurvivesASavedRun(String change) {
        HistoryCursor cursor = Runs.cursor(setup("maze/tape", "-frames / (frames % 2)", "population=20", change), 3);
        List<Individual> first = Runs.of(cursor.run().setup(), 1).generation().population();
        assertThat(first.get(0).fitness()).isFinite();
        assertThat(first.get(19).fitness()).isEqualTo(Evaluation.NO_SCORE);
        assertThat(cursor.run().history().summaries())
                .noneMatch(summary -> Double.isNaN(summary.lower() + summary.median() + summary.upper()));
        Path file = folder.resolve("saved.garun");
        SavedRun.write(file, Bookmark.at(cursor), share -> {});
        SavedRun opened = SavedRun.read(file, Runs.ONE_THREAD, share -> {});
        assertThat(opened.warnings()).isEmpty();
        assertThat(opened.bookmark().cursor().run().generation())
                .isEqualTo(cursor.run().generation());
        assertThat(opened.bookmark().cursor().at(1).run().generation().population())
                .isEqualTo(first);
    }

    @Test
    void aRunInWhichNobodyHasAScoreWritesNoNumber() throws IOException {
        List<String> output =
                output("maze/tape", 3, "population=6", "selection=roulette", "fitness=formula", "formula=1 / 0");
        assertThat(Call.parse(output.get(0)).path("best").path("fitness").isNull())
                .isTrue();
        assertThat(String.join("", output)).doesNotContain("NaN", "Infinity");
    }

    @Test
    void aWheelGivesNoScoreNoSlice() {
        double none = Evaluation.NO_SCORE;
        assertThat(RouletteWheel.byFitness(ranked(-1, -3, -4, none)).slices())
                .containsExactly(1 / 3.0, 1 / 3.0, 1 / 3.0, 0.0);
        assertThat(RouletteWheel.byFitness(ranked(-2, -2, none)).slices()).containsExactly(0.5, 0.5, 0.0);
        assertThat(RouletteWheel.byFitness(ranked(none, none)).slices()).containsExactly(0.5, 0.5);
    }

    @Test
    void aSetupFileKeepsItsFormulaAndNoOtherFileMentionsOne() throws IOException {
        Path file = folder.resolve("own.yaml");
        Setup own = setup("maze/tape", "-exitDistance * (frames > 3)");
        SetupExport.write(file, own);
        assertThat(SetupLoader.file(file).get(SettingKeys.FORMULA)).isEqualTo("-exitDistance * (frames > 3)");

        Files.writeString(file, "world: maze\nfitness: formula\nformula: 2 * laps\n");
        Call refused = Call.of("run", file);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("own.yaml", "3", "'laps' at character 5", "exitDistance");
        assertThat(Call.line("run maze/tape --set fitness=formula").err()).contains("the formula is empty");
        assertThat(Call.line("run maze/tape --set fitness=progress --set formula=frames")
                        .err())
                .contains("formula would have no effect");
    }

    @Test
    void thePreviewGivesTheScoresThatGoingOnWouldGive() {
        Run run = Runs.of(Runs.setup("maze/table", "population=8", "training-levels=3"), 1);
        Setup changed = setup("maze/table", "switches - exitDistance", "population=8", "training-levels=3");
        assertThat(new PopulationGames(run.setup().task(), run.generation().population(), share -> {})
                        .rankedBy(FitnessChoice.formula(
                                changed.settings().with(SettingKeys.FORMULA, "switches - exitDistance"),
                                changed.world())))
                .hasSize(8)
                .isSortedAccordingTo((one, other) -> Double.compare(other.score(), one.score()))
                .allMatch(one -> one.score()
                        == changed.task().evaluate(one.individual().genome()).fitness());
    }

    @Test
    void aFormulaThatAReleaseStoredKeepsTheMeaningThatItRanWith() {
        Path stored = Path.of("src/test/resources/releases/0.2.0/formulas");
        SavedRun saved = SavedRun.read(stored.resolve("run.garun"), Runs.ONE_THREAD, share -> {});
        Run run = saved.bookmark().cursor().run();

        assertThat(saved.warnings()).isEmpty();
        assertThat(run.setup().get(SettingKeys.FORMULA))
                .isEqualTo("frames * ((0.9 < progress) < 0.5) + min(1, 000, x) + 50 % (+7)");
        assertThat(run.best().individual().fitness()).isEqualTo(81);
        assertThat(Runs.of(SetupLoader.file(stored.resolve("setup.yaml")), 4).generation())
                .isEqualTo(run.generation());
        assertThat(Call.of("collect", stored.resolve("hand-in.html"), "--json")
                        .json()
                        .findValuesAsText("result"))
                .filteredOn(result -> !result.isEmpty())
                .containsExactly("agrees", "agrees");
    }

    @Test
    void aFormulaThatIsStoredTodayIsNotSpeltAnew() {
        Setup setup = setup("maze/tape", "frames * (0.9 < progress < 0.5) * 50%", "population=4");
        SetupExport.write(folder.resolve("now.yaml"), setup);

        assertThat(Stream.of(StoredSetup.of(setup).open(), SetupLoader.file(folder.resolve("now.yaml"))))
                .extracting(again -> again.get(SettingKeys.FORMULA))
                .containsOnly(setup.get(SettingKeys.FORMULA));
    }
}
