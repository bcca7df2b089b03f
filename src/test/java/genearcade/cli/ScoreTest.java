package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.encoding.Encoding;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.recorded.Standing;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.record.RecordFile;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.GenomeFile;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import genearcade.files.text.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The exchange with another program, and the record that it leaves. */
class ScoreTest {
    @TempDir
    Path folder;

    static Stream<String> setups() {
        return Stream.concat(
                Stream.of(WorldKind.values())
                        .flatMap(world -> Stream.of(EncodingKind.values())
                                .map(encoding -> BuiltInContent.pairing(world, encoding))),
                Stream.of("race/bodies", "maze/six-cars"));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyAnswerIsPlaysAndTheRecordPlaysTheSameGames(String name) throws IOException {
        Setup setup = SetupLoader.open(name);
        String genomes = Scoring.genomes(setup, 3, 1);
        Path record = folder.resolve("1.garec");
        List<JsonNode> answers = Scoring.lines(Scoring.of(genomes, name, "--record", record));
        List<JsonNode> played = Scoring.lines(Call.of(
                "play", name, "--json", "--genomes", Files.writeString(folder.resolve("genomes.txt"), genomes)));
        List<Individual> again = new ArrayList<>();
        Standing standing = RecordFile.read(record, () -> {}).play(3, again::add);
        List<Genome> sent =
                GenomeFile.read(folder.resolve("genomes.txt"), setup.arena().encoding());
        assertThat(answers).hasSize(4);
        assertThat(answers.get(0).get("genes").asInt()).isEqualTo(setup.space().length());
        for (int i = 0; i < 3; i++) {
            assertThat(answers.get(i + 1)).isEqualTo(((ObjectNode) played.get(i)).put("games", i + 1));
            assertThat(again.get(i).evaluation()).isEqualTo(setup.task().evaluate(sent.get(i)));
        }
        Individual champion = standing.champion().orElseThrow();
        assertThat(champion.genome().sharedPrefix(sent.get((int) champion.id() - 1)))
                .isEqualTo(setup.space().length());
    }

    @Test
    void theFirstLineDescribesTheGenes() {
        assertThat(Scoring.of("", "maze/table", "--budget", 7).out())
                .isEqualTo(
                        "{\"genes\":125,\"whole\":true,\"lowest\":0,\"highest\":1,\"budget\":7,\"gamesPerGenome\":1,\"wonBySolving\":true}\n");
        JsonNode race = Scoring.of("", "race/rule").json();
        assertThat(race.get("whole").asBoolean()).isFalse();
        assertThat(race.get("highest")).hasSize(6);
        assertThat(race.get("budget").asInt()).isEqualTo(1_000);
    }

    @Test
    void aBadLineCostsNoGameAndPastTheBudgetEveryLineIsAnError() {
        String tooLong = "0,".repeat(ScoreCommand.LONGEST_LINE);
        List<JsonNode> answers = Scoring.lines(
                Scoring.of("\uFEFF0,1,0\r\n\n0,2\n[0, 1]\n" + tooLong + "\n０ １ ０\n0\nx", "maze/tape", "--budget", 2));
        assertThat(answers.stream()
                        .skip(1)
                        .map(answer -> answer.has("error")
                                ? answer.get("error").asText()
                                : answer.get("games").asText()))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("1"),
                        line -> assertThat(line).startsWith("the line is empty"),
                        line -> assertThat(line).startsWith("gene 2 must be a whole number from 0 to 1"),
                        line -> assertThat(line).contains("gene 1", "'[0'"),
                        line -> assertThat(line).contains("limit of 3000000 characters"),
                        line -> assertThat(line).isEqualTo("2"),
                        line -> assertThat(line).isEqualTo("the budget of 2 games is spent"),
                        line -> assertThat(line).isEqualTo("the budget of 2 games is spent"));
    }

    @Test
    void aLineIsRefusedAtItsLimitAndNotAtItsEnd() throws IOException {
        LineReader endless = new LineReader(
                new InputStream() {
                    @Override
                    public int read() {
                        return '0';
                    }

                    @Override
                    public int read(byte[] into, int from, int count) {
                        Arrays.fill(into, from, from + count, (byte) '0');
                        return count;
                    }
                },
                3);
        assertThatThrownBy(endless::next).isInstanceOf(Refusal.class);
        LineReader lines =
                new LineReader(new ByteArrayInputStream("abc\r\nabcd\nabc".getBytes(StandardCharsets.UTF_8)), 3);
        assertThat(lines.next()).contains("abc");
        assertThatThrownBy(lines::next).isInstanceOf(Refusal.class);
        assertThat(lines.next()).contains("abc");
        assertThat(lines.next()).isEmpty();
    }

    /** A leading space keeps a line from the short cut for plain numbers. */
    @Test
    void theShortCutReadsEveryLineAsTheLongWayDoes() {
        Encoding<?> tape = SetupLoader.open("breakout/tape").arena().encoding();
        Function<String, Object> read = line -> {
            try {
                return GenomeFile.parse(line, tape);
            } catch (Refusal refusal) {
                return refusal.getMessage();
            }
        };
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 2_000; i++) {
            String line = random.ints(random.nextInt(7), 0, 9)
                    .mapToObj(pick -> "00112-,, ".substring(pick, pick + 1))
                    .collect(Collectors.joining());
            assertThat(read.apply(line)).as(line).isEqualTo(read.apply(" " + line));
        }
    }

    @Test
    void onManyLevelsAGenomeCostsAGameForEach() throws IOException {
        String genome = "0.5,0.5,0.5\n";
        List<JsonNode> answers =
                Scoring.lines(Scoring.of(genome.repeat(3), "maze/rule", "--level", "generated:1-3", "--budget", 8));
        assertThat(answers.get(0).get("gamesPerGenome").asInt()).isEqualTo(3);
        assertThat(answers.get(2).get("games").asInt()).isEqualTo(6);
        assertThat(answers.get(2).get("levels"))
                .containsExactlyElementsOf(Scoring.lines(Call.of(
                        "play",
                        "maze/rule",
                        "--level",
                        "generated:1-3",
                        "--json",
                        "--genomes",
                        Files.writeString(folder.resolve("one.txt"), genome))));
        assertThat(answers.get(3).has("error")).isTrue();
        assertThat(Scoring.of("", "maze/rule", "--level", "generated:1-3", "--budget", 2)
                        .err())
                .contains("more than the budget");
    }

    @Test
    void noFileIsEverWrittenOver() throws IOException {
        Path record = Scoring.records(folder, "maze/rule", 1, 2).resolve("1.garec");
        String before = Files.readString(record);
        Path starter = Files.writeString(folder.resolve("mine.py"), "my work");
        assertThat(List.of(
                        Scoring.of("", "maze/rule", "--record", record),
                        Call.of("starter", starter),
                        Call.of("compare", "--records", folder, "--csv", record)))
                .allSatisfy(call -> assertThat(call.status()).isEqualTo(2))
                .allSatisfy(call -> assertThat(call.out()).isEmpty());
        assertThat(record).hasContent(before);
        assertThat(starter).hasContent("my work");
    }

    @Test
    void aRecordThatIsCutOffAnywhereAfterItsHeadingOpens() throws IOException {
        Path record = Scoring.records(folder, "maze/rule", 1, 2).resolve("1.garec");
        String whole = Files.readString(record);
        for (int length = whole.indexOf('\n'); length <= whole.length(); length += 3) {
            Files.writeString(record, whole.substring(0, length));
            assertThat(RecordFile.read(record, () -> {}).length())
                    .isEqualTo(whole.substring(whole.indexOf('\n'), length)
                            .chars()
                            .filter(letter -> letter == '}')
                            .count());
        }
        Files.writeString(record, "\uFEFF" + whole.strip().replace("\n", "\r\n"));
        assertThat(Call.of("check", record).out()).contains("a good record of 2 games of maze/rule on s-bend");
    }

    @Test
    void aRecordOfLongGenomesKeepsLittleOfThoseThatSetNoRecord() {
        Path record = folder.resolve("1.garec");
        Scoring.of(
                Scoring.genomes(SetupLoader.open("platformer/table"), 1, 1).repeat(4),
                "platformer/table",
                "--record",
                record);
        assertThat(FileAccess.size(record)).isBetween(150_000L, 250_000L);
    }
}
