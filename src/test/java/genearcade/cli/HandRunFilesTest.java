package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.files.hand.StoredHandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands know a run that was bred by hand for what it is. */
class HandRunFilesTest {
    @Test
    void checkSaysThatItWasBredByHandAndRunSaysHowToOpenIt(@TempDir Path folder) throws IOException {
        HandRun run = HandRun.start(Runs.setup("maze/six-cars"), Runs.ONE_THREAD)
                .breed(new HandChoice(0, 1, 4, OptionalInt.of(2)))
                .leaveToChance();
        Path file = Files.writeString(folder.resolve("cars.gahand"), StoredHandRun.json(run));
        assertThat(Call.of("check", file).out())
                .contains("a good run of 8 games, in which 1 of 2 children were bred by hand");
        assertThat(Call.of("run", file).err()).contains("bred by hand", "'open " + file + "'");
    }
}
