package genearcade.experiment.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.cli.Call;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferencesTest {

    @Test
    void theBuiltInEncodingsDifferInMoreAndTheTapeAloneHasAWindow() {
        Differences differences = new Differences(Stream.of("tape", "table", "rule")
                .map(name -> Runs.setup("maze/" + name))
                .toList());
        assertThat(differences.warning().orElseThrow())
                .hasToString(
                        "Not only the encoding differs, but also Population, Crossover, Mutation and Sliding window.");
        assertThat(differences.aidsOf(0)).containsExactly(SettingKeys.WINDOW);
        assertThat(differences.aidsOf(1)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "scheme=random-search, scheme",
        "window=false, window",
        "mutation-rate=0.5, mutation",
        "selection=roulette, selection",
        "crossover=none, crossover"
    })
    void oneChangeIsOneDifferenceWhateverItSwitchesOff(String change, String key) {
        Differences differences = new Differences(List.of(Runs.setup("maze/tape"), Runs.setup("maze/tape", change)));
        assertThat(differences.all()).containsExactly(SettingKeys.named(key));
        assertThat(differences.warning()).isEmpty();
    }

    @Test
    void theCommandSaysWhatDiffers() {
        assertThat(Call.of("compare", "maze/tape", "maze/table", "--seeds", 1, "--budget", 10)
                        .out())
                .contains("Not only the encoding differs", "Random search draws genomes for maze/tape.");
        assertThat(Call.parse(Call.of("compare", "maze/tape", "maze/table", "--seeds", 1, "--budget", 10, "--json")
                                .out())
                        .get("differences"))
                .extracting(JsonNode::asText)
                .containsExactly("encoding", "population", "crossover", "mutation", "window");
    }
}
