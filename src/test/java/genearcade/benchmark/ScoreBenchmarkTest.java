package genearcade.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.Jvm;
import genearcade.files.record.StudentProgram;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints how fast a Python starter gets its games played, beside run on one thread. */
@Tag("benchmark")
class ScoreBenchmarkTest {
    private static final int GAMES = 50_000;

    /** Both times hold the start of Java. The starter draws its genomes, writes its record, and goes on after a solve. */
    @Test
    void fromPython(@TempDir Path folder) {
        StudentProgram program = new StudentProgram(folder.resolve("mine.py"));
        Timing.output(Jvm.JAVA, "-jar", Timing.JAR, "starter", program.file().toString());
        program.playing("maze/table --budget " + GAMES, 1).edited("if won or", "if");
        double[] times = Timing.alternating(
                3,
                () -> assertThat(Timing.output(
                                StudentProgram.PYTHON, program.file().toString()))
                        .contains("in " + GAMES + " games"),
                () -> assertThat(Timing.output(
                                Jvm.JAVA,
                                "-jar",
                                Timing.JAR,
                                "run",
                                "maze/table",
                                "--set",
                                "scheme=random-search",
                                "--threads",
                                "1",
                                "--budget",
                                "" + GAMES))
                        .contains(GAMES + " games"));
        System.out.println(Timing.row(
                "The Python starter on `maze/table`, in games a second",
                "%,.0f, against %,.0f for `run` with random search on one thread",
                GAMES / times[0],
                GAMES / times[1]));
    }
}
