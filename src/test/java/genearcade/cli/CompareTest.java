package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.files.setup.MeasuredPairings;
import genearcade.files.setup.SetupLoader;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {

    @ParameterizedTest
    @CsvSource({"maze/table, maze/article, 130", "breakout/article, breakout/network, 150", "race/rule, race/tape, 45"})
    void eachRunEqualsRunWithThatSeedAndBudgetWhateverTheThreads(String one, String other, int budget) {
        String command = "compare " + one + " " + other + " --seeds 2 --budget " + budget + " --json --threads ";
        Call alone = Call.line(command + 1);
        assertThat(Call.line(command + 4).out()).isEqualTo(alone.out());
        assertThat(alone.json().get("contenders"))
                .hasSize(2)
                .allSatisfy(contender -> assertThat(contender.get("runs"))
                        .hasSize(2)
                        .allSatisfy(run -> {
                            JsonNode plain = Call.line(
                                            "run " + contender.get("setup").asText() + " --seed " + run.get("seed")
                                                    + " --budget " + budget + " --json")
                                    .json();
                            ((ObjectNode) plain.get("best")).remove("genes");
                            Stream.of("games", "solvedAt", "best")
                                    .forEach(field ->
                                            assertThat(run.get(field)).as(field).isEqualTo(plain.get(field)));
                        }));
    }

    @Test
    void aSolvePastTheBudgetDoesNotCount() {
        long solvedAt = Call.line("run maze/network --seed 1 --until-solved --json")
                .json()
                .at("/solvedAt/games")
                .asLong();
        IntFunction<JsonNode> contender =
                less -> Call.line("compare maze/network --seeds 1 --json --budget " + (solvedAt - less))
                        .json()
                        .at("/contenders/0");
        assertThat(contender.apply(0).get("solved").asInt()).isEqualTo(1);
        assertThat(contender.apply(1).get("solved").asInt()).isZero();
        assertThat(contender.apply(1).at("/measure/median").asDouble()).isLessThan(1);
        assertThat(contender.apply(1).at("/gamesToSolve/median").isNull()).isTrue();
    }

    @Test
    void aSetupComparedWithItselfGivesNoWinner() {
        JsonNode verdict = Call.line("compare breakout/tape breakout/tape --seeds 8 --budget 300 --json")
                .json()
                .get("verdict");
        assertThat(verdict.get("winner").isNull()).isTrue();
        assertThat(verdict.get("sentence").asText()).startsWith("There is no winner");
    }

    @Test
    void evolutionIsFoundAheadOfRandomSearchAndStoppingAtASolveChangesNoStatistic() {
        String command = "compare maze/tape --seeds 8 --budget 400";
        JsonNode verdict = Call.line(command + " --json").json().get("verdict");
        assertThat(verdict.get("winner").asText()).isEqualTo("maze/tape");
        assertThat(Call.line(command).out()).endsWith(verdict.get("sentence").asText() + "\n");
    }

    @Test
    void contendersFromDifferentWorldsAreRefused() {
        Call call = Call.line("compare maze/tape race/tape --level room");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("maze/tape plays maze and race/tape plays race", "one world");
    }

    /** The rest of the overview takes minutes to measure. */
    @ParameterizedTest
    @ValueSource(strings = {"maze/table", "breakout/rule"})
    void theOverviewHoldsWhatIsMeasured(String name) {
        assertThat(MeasuredPairings.builtIn().cells())
                .hasSize(16)
                .contains(new PairingMeasurement(SetupLoader.open(name)).onUsualLevel());
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"platformer/network", "breakout/rule", "race/table"})
    void soDoItsTasksAndItsManyLevels(String name) {
        PairingMeasurement pairing = new PairingMeasurement(SetupLoader.open(name));

        assertThat(MeasuredPairings.builtIn().oneLevel()).hasSize(16).contains(pairing.onTask());
        assertThat(MeasuredPairings.builtIn().manyLevels()).hasSize(16).contains(pairing.onManyLevels());
    }

    @Test
    void onRequestEachKindOfGenomeHasItsOwnRandomSearchAndTheVerdictStays() {
        List<Object> command =
                List.of("compare", "maze/tape", "maze/table", "maze/tape", "--seeds", 8, "--budget", 300, "--json");
        JsonNode plain = Call.of(command.toArray()).json();
        JsonNode each = Call.of(Stream.concat(command.stream(), Stream.of("--each-baseline"))
                        .toArray())
                .json();

        assertThat(each.get("verdict")).isEqualTo(plain.get("verdict"));
        assertThat(each.get("contenders"))
                .extracting(one -> one.at("/baseline/solved").asInt())
                .containsExactly(0, 8, 0);
        assertThat(each.get("contenders"))
                .extracting(one -> one.get("beatsBaseline").asBoolean())
                .containsExactly(true, false, true);
    }
}
