package genearcade.files;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.MeasuredPairings;
import genearcade.files.setup.SetupLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PairingsTest {
    private static final Path PAGE = Path.of("docs", "comparing.md");
    private static final String BEATS = "Beats random search";
    private static final List<String> ONE_LEVEL = List.of(
            "Setup",
            "Generation 1: median",
            "Generation 1: best",
            "Final",
            "Runs solved",
            "Games to solve",
            "Random search: final",
            "Random search: runs solved",
            BEATS,
            "Champions that solve from a moved start",
            "Champions that solve an unseen level");

    @Test
    void eachOfTheSixteenIsItsEncodingAndImprovesOnItsFirstGenerationsMedian() {
        for (WorldKind kind : WorldKind.values()) {
            for (EncodingKind encoding : EncodingKind.values()) {
                MeasuredPairings.Cell cell = MeasuredPairings.builtIn().of(kind, encoding);
                ToDoubleFunction<Double> merit =
                        measure -> kind.world().objective().merit(measure == null ? Double.NaN : measure);
                assertThat(SetupLoader.open(cell.setup()).get(SettingKeys.ENCODING))
                        .isEqualTo(encoding);
                assertThat(merit.applyAsDouble(cell.measure()))
                        .as(cell.setup())
                        .isGreaterThan(merit.applyAsDouble(cell.firstMedian()));
            }
        }
    }

    @Test
    void theDocsGiveTheWholeOverview() throws IOException {
        MeasuredPairings measured = MeasuredPairings.builtIn();
        holds(
                "default-levels.csv",
                ONE_LEVEL,
                measured.cells().stream().map(PairingsTest::row).toList());
        holds(
                "hard-levels.csv",
                ONE_LEVEL,
                measured.oneLevel().stream().map(PairingsTest::row).toList());
        holds(
                "many-levels.csv",
                List.of("Setup", "Unseen levels solved, or the lap", "Random search", BEATS),
                measured.manyLevels().stream().map(PairingsTest::row).toList());
    }

    /** The page links to the table, and counts its rows that beat random search. */
    private static void holds(String name, List<String> head, List<List<String>> rows) throws IOException {
        List<String> lines = Stream.concat(Stream.of(head), rows.stream())
                .map(cells -> CSVFormat.DEFAULT.format(cells.toArray()))
                .toList();
        Files.write(Path.of("target", name), lines);
        Path table = PAGE.resolveSibling("measured").resolve(name);
        assertThat(Files.readAllLines(table))
                .as("copy target/" + name + " to " + table)
                .isEqualTo(lines);
        long wins = rows.stream()
                .filter(row -> row.get(head.indexOf(BEATS)).equals("yes"))
                .count();
        assertThat(Files.readAllLines(PAGE))
                .anyMatch(line -> line.contains("(measured/" + name + ")")
                        && line.endsWith("| " + wins + " of " + rows.size() + " |"));
    }

    @ParameterizedTest
    @EnumSource
    void aTaskIsNotWonInGenerationOneAndSeveralEncodingsFinishIt(WorldKind world) {
        List<MeasuredPairings.Cell> cells = Stream.of(EncodingKind.values())
                .map(encoding -> MeasuredPairings.builtIn().oneLevel(world, encoding))
                .toList();

        assertThat(BuiltInContent.levelNames(world)).contains(BuiltInContent.task(world));
        assertThat(cells).filteredOn(cell -> cell.solved() >= 15).hasSizeGreaterThanOrEqualTo(2);
        assertThat(cells)
                .filteredOn(cell -> cell.gamesToSolve() != null)
                .allSatisfy(cell -> assertThat(cell.gamesToSolve())
                        .as(cell.setup())
                        .isGreaterThan(SetupLoader.open(cell.setup()).get(SettingKeys.POPULATION))
                        .isLessThanOrEqualTo(BuiltInContent.taskBudget(world)));
    }

    private static List<String> row(MeasuredPairings.ManyLevels many) {
        Function<Double, String> result = value -> value == null
                ? "no lap"
                : many.setup().startsWith("race")
                        ? String.format(Locale.ROOT, "%.2f s", value)
                        : Math.round(100 * value) + "%";
        return List.of(
                many.setup(),
                result.apply(many.unseen()),
                result.apply(many.randomUnseen()),
                many.beatsRandom() ? "yes" : "no");
    }

    private static List<String> row(MeasuredPairings.Cell cell) {
        Function<Double, String> measure = value -> value == null
                ? "no lap"
                : cell.setup().startsWith("race")
                        ? String.format(Locale.ROOT, "%.2f s", value)
                        : cell.setup().startsWith("breakout") ? ValueDomain.plain(value) : (int) (100 * value) + "%";
        return List.of(
                cell.setup(),
                measure.apply(cell.firstMedian()),
                measure.apply(cell.firstBest()),
                measure.apply(cell.measure()),
                String.valueOf(cell.solved()),
                cell.gamesToSolve() == null ? "" : ValueDomain.plain(cell.gamesToSolve()),
                measure.apply(cell.randomMeasure()),
                String.valueOf(cell.randomSolved()),
                cell.beatsRandom() ? "yes" : "no",
                String.valueOf(cell.movedStart()),
                String.valueOf(cell.unseenLevel()));
    }
}
