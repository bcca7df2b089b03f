package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.files.setup.BuiltInContent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommandsTest {
    @TempDir
    Path folder;

    /** The checksums pin the bytes across JDKs and releases. A worksheet that says "seed 7" relies on them. */
    @ParameterizedTest
    @CsvFileSource(resources = "/run-checksums.csv")
    void aRunPrintsTheSameBytesWhateverTheThreadsLocaleAndJdk(String setup, int generations, String checksum) {
        String command = "run " + setup + " --seed 7 --generations " + generations + " --json --threads ";
        String alone = Call.line(command + 1).out();
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(Call.line(command + 4).out()).isEqualTo(alone);
        } finally {
            Locale.setDefault(usual);
        }
        CRC32 crc = new CRC32();
        crc.update(alone.getBytes(StandardCharsets.UTF_8));
        assertThat(Long.toHexString(crc.getValue())).as(setup).isEqualTo(checksum);
    }

    @Test
    void everySetupHasAChecksum() throws IOException {
        assertThat(Files.readAllLines(Path.of("src", "test", "resources", "run-checksums.csv")))
                .map(line -> line.split("[ ,]", 2)[0])
                .containsAll(BuiltInContent.setupNames());
    }

    @ParameterizedTest
    @MethodSource("genearcade.files.setup.BuiltInContent#setupNames")
    void playGivesTheResultThatRunReportedForTheSameGenes(String setup) throws IOException {
        ObjectNode best = (ObjectNode)
                Call.line("run " + setup + " --generations 4 --set population=12 --set training-levels=0 --json")
                        .json()
                        .get("best");
        String genes = best.remove("genes").toString();
        Path file = Files.writeString(folder.resolve("best.txt"), genes.substring(1, genes.length() - 1));
        assertThat(Call.of("play", setup, "--genomes", file, "--set", "training-levels=0", "--json")
                        .json())
                .isEqualTo(best);
    }

    @Test
    void aRunStopsAfterTheGenerationThatReachesItsFirstLimit() {
        JsonNode budgeted = Call.line("run platformer/article --budget 250 --generations 50 --json")
                .json();
        assertThat(budgeted.get("generations").asInt()).isEqualTo(3);
        assertThat(budgeted.get("games").asInt()).isEqualTo(100 + 2 * 98);
        assertThat(budgeted.get("solvedAt").isNull()).isTrue();

        JsonNode solved = Call.line("run maze/article --until-solved --json").json();
        int generation = solved.get("generations").asInt();
        assertThat(solved.at("/solvedAt/generation").asInt()).isEqualTo(generation);
        assertThat(solved.at("/solvedAt/games").asInt()).isBetween(10 * generation - 9, 10 * generation);
        assertThat(Call.line("run maze/article --json")
                        .json()
                        .get("generations")
                        .asInt())
                .isEqualTo(100);
    }

    @Test
    void aTapeThatRunsOutIsATimeout() throws IOException {
        JsonNode result = Call.of(
                        "play",
                        "breakout/article",
                        "--json",
                        "--genomes",
                        Files.writeString(folder.resolve("short.txt"), "0 0 1"))
                .json();
        assertThat(result.get("outcome").asText()).isEqualTo("timeout");
        assertThat(result.get("frames").asInt()).isEqualTo(3);
        assertThat(result.get("fitness").asInt()).isEqualTo(20);
    }

    @Test
    void aLevelFileGivesTheSameRunAsTheBuiltInLevel() {
        assertThat(Call.line("run maze/article --generations 5 --json --level lessons/maze/levels/room.yaml")
                        .json()
                        .get("best"))
                .isEqualTo(Call.line("run maze/article --generations 5 --json --level room")
                        .json()
                        .get("best"))
                .isNotEqualTo(Call.line("run maze/article --generations 5 --json")
                        .json()
                        .get("best"));
    }

    @Test
    void listNamesEverySetupAndLevel() {
        JsonNode listed = Call.line("list --json").json();
        assertThat(listed.get("setups").findValuesAsText("name"))
                .contains("breakout/article", "platformer/article", "maze/article", "race/article");
        assertThat(listed.get("levels"))
                .hasSize(20)
                .contains(Call.parse("{\"world\": \"maze\", \"name\": \"labyrinth\"}"));
        assertThat(Call.line("list").out()).contains("race/article", "dead-end");
    }

    @Test
    void onlyOpenAndNoArgumentsOpenTheWindow() {
        assertThat(Call.of().windows()).containsExactly("side by side at 1");
        assertThat(Call.line("open maze/article --seed 7 --generation 42").windows())
                .containsExactly("maze/article seed 7 at 42");
        assertThat(Call.line("run maze/article --generations 1").windows()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            run maze/artical                                | no setup or file named 'maze/artical'. The built-in setups are breakout/article
            run maze/article --level attic                  | --level: there is no maze level or file named 'attic'. The built-in levels are corridor
            run maze/article --set populaton=5              | --set: there is no key 'populaton'
            run maze/article --set population               | --set takes KEY=VALUE
            run maze/article --set population=1             | population must be a whole number from 2 to 5000, not '1'
            run maze/article --set population=1.000         | population must be a whole number
            run maze/article --set population=3             | with pairs at 2, population must be at least 4, not 3
            run maze/article --set mutation-rate=NaN        | mutation-rate must be a number from 0 to 1
            run maze/article --set crossover=blend          | crossover 'blend' does not fit
            run maze/article --set fitness=speed            | fitness 'speed' does not fit maze; it must be one of survival
            run maze/article --set window=true              | window would have no effect
            run breakout/article --set encoding=rule        | mutation 'next-value' does not fit
            run breakout/article --set first-actions=2      | first-actions must each be from -1 to 1
            run breakout/article --set population=5000 --set tape-length=100000 | past the limit
            run maze/article --seed -1                      | --seed: seed must be a whole number from 0
            run maze/article --generations 0                | --generations must be from 1
            run maze/article --generations many             | 'many'
            run maze/article --threads 0                    | --threads must be from 1
            run maze/article --level .ci                    | .ci: this folder holds no maze level
            run race/article --level lessons/maze/levels/room.yaml | room.yaml: this is a maze level
            play maze/article --genomes nothing.txt         | nothing.txt: there is no such file
            play maze/article                               | --genomes
            open --level room                               | need a setup
            open nowhere.yaml                               | no setup or file named 'nowhere.yaml'
            evolve                                          | 'evolve'
            """)
    void badInputIsRefusedWithItsCause(String line, String cause) {
        Call call = Call.line(line);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.windows()).isEmpty();
        assertThat(call.err()).contains(cause).doesNotContain("Exception").hasLineCount(1);
    }
}
