package genearcade.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.ViewState;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SideBySideTest extends WindowTestBase {

    @Test
    void itIsTheFirstThingSeenAndIsAlreadyPlaying() throws Exception {
        open();
        assertThat(playback().runPlayers()).hasSize(4);
        assertThat(text("#auto-run")).isEqualTo("Pause");
        Playback playback = playback();
        letTimeRun();
        await(() -> playback.runPlayers().stream()
                .allMatch(runPlayer -> runPlayer.frame().get() > 0));

        press("#open-maze");
        assertThat(position().run().setup().name()).isEqualTo("maze/article");
    }

    @Test
    void oneSetOfControlsDrivesAllFour() throws Exception {
        open();
        press("#auto-run", "#restart");
        for (Phase beat : List.of(Phase.SELECT, Phase.CROSS, Phase.MUTATE, Phase.PLAY)) {
            press("#next-step");
            assertThat(positions()).extracting(ViewState::phase).containsOnly(beat);
            pass(1.6);
            shoot("side-by-side-" + beat.name().toLowerCase(Locale.ROOT));
        }
        press("#next-generation", "#next-improvement", "#forward-10");
        for (ViewState position : positions()) {
            assertThat(position.run().number()).isGreaterThan(13);
            assertThat(position.run().generation())
                    .isEqualTo(Runs.of(position.run().setup(), position.run().number())
                            .generation());
        }
        assertThat(lookup("#quarter-maze .badge").query().isVisible()).isTrue();
        assertThat(lookup("#quarter-race .badge").query().isVisible()).isFalse();

        resize(1260, 620);
        for (int beat = 0; beat < 4; beat++) {
            press("#next-step");
            pass(1.6);
            shoot("small-side-by-side-" + position().phase().name().toLowerCase(Locale.ROOT));
        }
        resize(1920, 1080);
        press("#phase-cross");
        shoot("large-side-by-side");

        type("#seed", "5");
        assertThat(positions()).allSatisfy(position -> {
            assertThat(position.run().setup().get(SettingKeys.SEED)).isEqualTo(5);
            assertThat(position.run().number()).isEqualTo(1);
        });
    }

    private List<ViewState> positions() {
        return onScreen(playback().tabState()::get).orElseThrow().positions();
    }
}
