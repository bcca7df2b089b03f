package genearcade.ui.picture.breeding;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.RunSequence;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A caption says what its picture shows. */
class CaptionsTest {
    private static final TaskRunner AT_ONCE = new TaskRunner(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static Playback open(String setup, int generation) {
        return new Playback(new RunSequence(), List.of(Runs.setup(setup)), generation, AT_ONCE);
    }

    private static Diagram diagram(Playback playback) {
        return Diagram.of(playback.runPlayers().get(0).stepData().get().orElseThrow());
    }

    @Test
    void twoCutsMakeThreePartsWhoeverGivesThem() {
        Playback playback = open("breakout/article", 1);
        playback.commands().nextStep();
        playback.commands().look(viewState -> viewState.in(Phase.CROSS));
        List<String> headlines = new ArrayList<>();
        for (int child : List.of(0, 1, 2, 4)) {
            playback.commands().look(viewState -> viewState.withChild(child));
            headlines.add(diagram(playback).headline());
            assertThat(diagram(playback).caption())
                    .endsWith("Two cuts: between genes 20 and 21, and between 617 and 618.");
        }
        assertThat(headlines)
                .containsExactly(
                        "Child C gets all three parts from A.",
                        "Child C gets two parts from A, then one from B.",
                        "Child C gets A’s genes, with a middle from B.",
                        "Child C gets one part from B, then two from A.");
    }

    @Test
    void breakoutsFitnessSaysWhatItIsMadeOf() {
        assertThat(diagram(open("breakout/article", 1)).caption())
                .isEqualTo("The best ★ has fitness 960: 40 for 4 of 33 blocks, and 920 for standing still.");
    }

    @Test
    void aRacesCaptionIsInSeconds() {
        double lap =
                Runs.of("race/article", 1).generation().fittest().evaluation().measure();
        assertThat(diagram(open("race/article", 1)).caption())
                .isEqualTo("The best ★ has lap time " + Words.say("race.seconds", lap) + ".");
    }
}
