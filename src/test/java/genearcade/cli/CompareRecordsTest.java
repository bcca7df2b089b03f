package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.evaluation.Workers;
import genearcade.experiment.Runs;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.RecordVerdicts;
import genearcade.experiment.run.StopCondition;
import genearcade.files.record.RecordFolder;
import genearcade.files.setup.GenomeFile;
import genearcade.files.setup.SetupLoader;
import genearcade.wording.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records as contenders. */
class CompareRecordsTest {
    @TempDir
    Path folder;

    /** The same genomes in the same order must give the same figures, whoever bred them. */
    @Test
    void recordsOfOurOwnRunsGetTheFiguresOfThoseRuns() {
        for (int seed = 1; seed <= 3; seed++) {
            StringBuilder genomes = new StringBuilder();
            try (Workers workers = new Workers(1)) {
                new StopCondition(100, 80, false)
                        .run(
                                Runs.setup("maze/table", "seed=" + seed),
                                workers,
                                run -> run.generation()
                                        .trace()
                                        .newborn()
                                        .forEach(born -> genomes.append(GenomeFile.write(born.genome()))));
            }
            Scoring.of(
                    genomes.toString(),
                    "maze/table",
                    "--budget",
                    79,
                    "--record",
                    folder.resolve("run " + seed + ".jsonl"));
        }
        JsonNode all = Call.of("compare", "maze/table", "--records", folder, "--seeds", 3, "--json")
                .json();
        JsonNode ours = all.at("/contenders/0");
        JsonNode theirs = all.at("/contenders/1");
        assertThat(all.get("budget").asInt()).isEqualTo(79);
        assertThat(all.get("differences")).isEmpty();
        assertThat(ours.get("solved").asInt()).isPositive();
        for (String field :
                List.of("solved", "measure", "gamesToSolve", "solvedFromMovedStart", "solvedOnUnseenLevel")) {
            assertThat(theirs.get(field)).as(field).isEqualTo(ours.get(field));
        }
        assertThat(theirs.findValues("fitness")).isEqualTo(ours.findValues("fitness"));
        assertThat(theirs.findValuesAsText("record")).containsExactly("run 1.jsonl", "run 2.jsonl", "run 3.jsonl");
    }

    @Test
    void gamesPastTheComparisonsBudgetAreIgnoredAndTheRecordsCannotBeGivenLess() {
        Scoring.records(folder, "maze/rule", 2, 20);
        JsonNode all = Call.of("compare", "--records", folder, "--seeds", 3, "--budget", 5, "--json")
                .json();
        assertThat(all.at("/contenders/0/runs")).hasSize(3);
        assertThat(all.at("/contenders/1/runs"))
                .hasSize(2)
                .allSatisfy(run -> assertThat(run.get("games").asInt()).isEqualTo(5));
        assertThat(Call.of("compare", "--records", folder, "--budget", 21).err())
                .contains("were allowed 20 games");
    }

    /** Five runs that all lose to six can be dealt so in 2 of 462 ways, and there are two tests. Paired, five could never be clear. */
    @Test
    void recordsAreTestedAgainstEachOtherEntrantWithNoPairing() {
        for (int run = 1; run <= 5; run++) {
            Scoring.of("0,0,0\n", "maze/rule", "--budget", 30, "--record", folder.resolve(run + ".garec"));
        }
        ComparisonResults results = Comparison.of(
                        List.of(SetupLoader.open("maze/rule")),
                        6,
                        30,
                        SetupLoader.unseenLevel(SetupLoader.open("maze/rule")),
                        true)
                .beside(RecordFolder.read(folder, "mine", share -> {}))
                .run(1, () -> false, soFar -> {});
        assertThat(results.recordNotes().toString()).contains("4 of 5 runs are copies");
        RecordVerdicts verdicts = RecordVerdicts.of(results, 1);
        assertThat(verdicts.against().get(0).chance()).isEqualTo(2 * (2.0 / 462));
        assertThat(verdicts.sentences(List.of("ours", "mine", "chance")::get))
                .map(Message::toString)
                .containsExactly("mine clearly loses to ours and chance.");
    }

    @Test
    void recordsThatStoppedEarlyAreNamed() {
        Scoring.of("0.5,0.5,0.5\n", "maze/rule", "--budget", 10, "--record", folder.resolve("1.garec"));
        Scoring.of("", "maze/rule", "--budget", 10, "--record", folder.resolve("2.garec"));
        assertThat(Call.of("compare", "--records", folder, "--seeds", 1).out())
                .contains("1 of 1 runs stopped before the budget", "hold no game are left out (1)");
        assertThat(Call.of("check", folder.resolve("2.garec")).out()).contains("a good record of 0 games");
        assertThat(Call.of("compare", "--records", folder.resolve("2.garec")).err())
                .contains("no game has been recorded");
    }

    @Test
    void nothingThatARecordSaysOfItsResultsCounts() throws IOException {
        Path record = Scoring.records(folder, "maze/rule", 1, 3).resolve("1.garec");
        String honest = Files.readString(record);
        Supplier<Call> compare = () -> Call.of("compare", "maze/rule", "--records", folder, "--seeds", 1, "--json");
        JsonNode figures = compare.get().json();
        Files.writeString(record, honest.replace("{\"genes\"", "{\"fitness\":100,\"outcome\":\"solved\",\"genes\""));
        assertThat(compare.get().json()).isEqualTo(figures);
        Files.writeString(record, honest.replaceFirst("\"genes\":.[^,]*", "\"genes\":[99"));
        assertThat(compare.get().err()).contains("1.garec, line 2", "gene 1: 99");
        Files.writeString(record, honest + honest.lines().toList().get(1));
        assertThat(compare.get().err()).contains("more than the 3 games");
        Files.writeString(record, honest.replaceFirst("heading: [-.0-9]+", "heading: 0.01"));
        assertThat(compare.get().err()).contains("changed-s-bend");
    }

    @Test
    void theFolderAboveTheRecordsIsToldFromThem() {
        Scoring.records(folder.resolve("mine-1"), "maze/rule", 1, 1);
        assertThat(Call.of("open", folder).err()).contains("Choose the one with the .garec files");
        assertThat(Call.of("open", folder.resolve("mine-1")).windows()).containsExactly("OfRecords at 1");
    }

    @Test
    void recordsOfAnotherGameAreRefusedByName() {
        Scoring.records(folder, "maze/rule", 1, 2);
        assertThat(Call.of("compare", "maze/rule", "--level", "room", "--records", folder)
                        .err())
                .contains("are of maze/rule on s-bend", "room");
        assertThat(Call.of("compare", "race/rule", "--records", folder).err()).contains("must be from one world");
        Scoring.of("0\n", "maze/tape", "--record", folder.resolve("other.garec"));
        assertThat(Call.of("compare", "--records", folder).err()).contains("1.garec and other.garec have different");
        assertThat(Call.of("check", folder.resolve("1.garec")).status()).isZero();
    }

    @Test
    void aRecordOnALevelOfOnesOwnHoldsNoPathAndOpensWithoutTheFile() throws IOException {
        Path level = Files.copy(Path.of("lessons/maze/levels/room.yaml"), folder.resolve("mine.yaml"));
        Path record = folder.resolve("1.garec");
        Scoring.of("0.5,0.5,0.5\n", "maze/rule", "--level", level, "--budget", 1, "--record", record);
        assertThat(record).content().doesNotContain(folder.getFileName().toString());
        assertThat(Call.of("compare", "maze/rule", "--level", level, "--records", record, "--seeds", 1, "--json")
                        .json()
                        .get("differences"))
                .isEmpty();
        Files.delete(level);
        assertThat(Call.of("compare", "--records", record, "--seeds", 1).out()).contains("on mine.yaml");
    }
}
