package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.genome.Genome;
import genearcade.experiment.Runs;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.toolkit.paint.SketchCanvas;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A tape whose genes hold several frames. */
class SixCarsWindowTest extends WindowTestBase {

    @Tag("long")
    @Test
    void theWinnersTwelveGenesStandOnItsPathAndThePlayheadIsOnTheLast() throws Exception {
        Setup setup = SetupLoader.open("maze/six-cars");
        int solved = StopCondition.untilWon(setup.world().objective(), 240)
                .run(setup, Runs.ONE_THREAD, run -> {})
                .number();
        open(Optional.of(setup), solved);
        pass(60);
        shoot("six-cars");
        Genome winner = viewState().run().champion().genome();
        assertThat(writing("#stage .stage"))
                .contains(IntStream.range(0, 12)
                        .mapToObj(gene -> (winner.gene(gene) == 1 ? "L, " : "R, ") + (gene + 1))
                        .collect(Collectors.joining(", ")));
        assertThat(writing("#breeding .sketch")).contains("one for every 6 frames", "gene 12");
    }

    private String writing(String query) {
        return onScreen(() -> lookup(query).<SketchCanvas>query().writing());
    }
}
