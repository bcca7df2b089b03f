package genearcade.files.record;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Call;
import genearcade.files.text.FileAccess;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a starter does when things go wrong. Each case starts Python and Java. */
@Tag("long")
class StarterTest {
    @TempDir
    Path folder;

    private StudentProgram written(String name) {
        Path file = folder.resolve(name);
        Starter.forFile(file).write(file);
        return new StudentProgram(file);
    }

    @Test
    void aClientThatIsKilledLeavesARecordAndTheNextTryLeavesThatAlone() {
        StudentProgram program = written("mine.py")
                .playing("maze/rule --budget 9", 1)
                .edited(
                        "    while True:",
                        "    [game.play([0, 0, 0]) for _ in range(5)]\n    os.kill(os.getpid(), 9)\n    while True:");
        assertThat(program.run()).doesNotEndWith("exit 0");
        assertThat(program.edited("os.kill.*", "").run()).contains("mine-2").endsWith("exit 0");
        assertThat(Call.of("check", program.records(1), program.records(2)).out())
                .containsSubsequence("of 5 games", "of 9 games");
    }

    @ParameterizedTest
    @CsvSource({
        "mine.py, game.play.game.random_genome..., game.play([7])",
        "Mine.java, game.play.game.randomGenome..., game.play(new double[] {7})"
    })
    void aMistakeIsShownInTheAppsOwnWords(String name, String call, String mistaken) {
        StudentProgram program = written(name).edited(call, mistaken);
        assertThat(program.run()).contains("has 125 genes").endsWith("exit 1");
        assertThat(program.edited("narrows", "nowhere").run())
                .contains("gene-arcade: ", "nowhere")
                .endsWith("exit 1");
    }

    @ParameterizedTest
    @EnumSource(Starter.class)
    void anyPathOfTheAppIsWrittenInAsciiAndReadBackTheSame(Starter starter) {
        String path = "C:\\users\\授業 \"1\"\\𠮷é\\gene-arcade.exe";
        String text = starter.text(List.of(path));
        assertThat(text).isASCII();
        StudentProgram program = new StudentProgram(folder.resolve("Mine." + starter.extension));
        FileAccess.write(program.file(), text);
        if (starter == Starter.PYTHON) {
            program.edited("    main..\n", "    print([ord(letter) for letter in APP[0]])\n");
        } else {
            program.edited(
                    "int n = 1;",
                    "System.out.println(Arrays.toString(APP.get(0).codePoints().toArray())); System.exit(0); int n = 1;");
        }
        assertThat(program.run()).contains(Arrays.toString(path.codePoints().toArray()));
    }
}
