package genearcade.files.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.Jvm;
import genearcade.cli.Call;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs both starters against the built jar, in a folder whose name has spaces and quotes. */
class StartersIT {
    private static final String JAR =
            Path.of("target", "gene-arcade.jar").toAbsolutePath().toString();

    @TempDir
    Path temporary;

    /** Each prints every genome and every answer, which is all that is changed in how it works. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mine.py   | maze/table | self.result = answer | print("sent", *genome); print("got", json.dumps(answer)); self.result = answer
            Mine.java | race/rule  | result = answer;     | System.out.println("sent " + line); System.out.println("got " + answer); result = answer;
            """)
    void everyAnswerThatAStarterGetsIsPlays(String name, String setup, String line, String printing)
            throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("Student A's work"));
        assertThat(StudentProgram.output(folder, Jvm.JAVA, "-jar", JAR, "starter", name))
                .endsWith("exit 0");
        StudentProgram program = new StudentProgram(folder.resolve(name))
                .playing(setup + " --level generated:1 --budget 8", 1)
                .edited(line, printing)
                .edited("\n", "\r\n");
        String output = program.run();
        assertThat(output).contains("Run 1: best fitness", "in 8 games").endsWith("exit 0");
        Path sent = Files.write(folder.resolve("sent.txt"), after("sent ", output));
        assertThat(after("got ", output).stream()
                        .map(answer -> ((ObjectNode) Call.parse(answer)).<JsonNode>without("games")))
                .hasSize(8)
                .containsExactlyElementsOf(Call.of("play", setup, "--level", "generated:1", "--genomes", sent, "--json")
                        .out()
                        .lines()
                        .map(Call::parse)
                        .toList());
        assertThat(Call.of("check", program.records(1)).out()).contains("of 8 games");
    }

    @Test
    void whenScoreIsKilledItsRecordHasEveryGameThatItAnswered() throws IOException, InterruptedException {
        Path record = temporary.resolve("1.garec");
        Process score = new ProcessBuilder(
                        Jvm.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        JAR,
                        "score",
                        "maze/rule",
                        "--record",
                        record.toString())
                .start();
        try (BufferedReader answers = score.inputReader(StandardCharsets.UTF_8);
                Writer genomes = score.outputWriter(StandardCharsets.UTF_8)) {
            answers.readLine();
            for (int game = 1; game <= 3; game++) {
                genomes.append("0.5,0.5,0.5\n").flush();
                assertThat(answers.readLine()).endsWith("\"games\":" + game + "}");
            }
            score.destroyForcibly().waitFor();
        }
        assertThat(RecordFile.read(record, () -> {}).games()).isEqualTo(3);
    }

    private static List<String> after(String word, String output) {
        return output.lines()
                .filter(line -> line.startsWith(word))
                .map(line -> line.substring(word.length()))
                .toList();
    }
}
