package genearcade.world.platformer;

import static genearcade.world.platformer.GamepadButtons.DUCK;
import static genearcade.world.platformer.GamepadButtons.JUMP;
import static genearcade.world.platformer.GamepadButtons.RIGHT;
import static genearcade.world.platformer.GamepadButtons.RUN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.files.Levels;
import genearcade.world.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformerTest {

    private static PlatformerGame flat(String things) {
        return Levels.platformer(things, "X".repeat(things.length())).newGame();
    }

    private static PlatformerGame hold(PlatformerGame game, int action, int frames) {
        for (int i = 0; i < frames && !game.over(); i++) {
            game.step(action);
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({"0, 5.5", "16, 10.9"})
    void aFullJumpRisesFourTilesAndSpansMoreAtARun(int run, double span) {
        PlatformerGame game = hold(flat("M" + "-".repeat(99)), RIGHT | run, 60);
        double startX = game.runner().x();
        double top = game.runner().y();
        do {
            game.step(RIGHT | JUMP | run);
            top = Math.min(top, game.runner().y());
        } while (!game.runner().grounded());
        assertThat((game.runner().y() - top) / 16).isCloseTo(4.2, within(0.05));
        assertThat((game.runner().x() - startX) / 16).isCloseTo(span, within(0.1));
    }

    @Test
    void aHeldButtonJumpsOnlyOnce() {
        PlatformerGame game = hold(flat("M--F"), JUMP, 20);
        assertThat(hold(game, JUMP, 3).runner().grounded()).isTrue();
        assertThat(hold(hold(game, 0, 1), JUMP, 1).runner().grounded()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"g, 0, FAILED", "g, 16, TIMEOUT", "y, 16, FAILED", "v, 0, FAILED", "v, 4, TIMEOUT", "g, 4, FAILED"})
    void aWalkerBurnsASpikyOneDoesNotAndAFlyerIsDucked(String enemy, int action, Outcome outcome) {
        assertThat(hold(flat("----------M-----" + enemy + "---F"), action, 80).outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"g, 0, TIMEOUT", "y, 1, FAILED"})
    void onlyAWalkerCanBeStomped(String enemy, int left, Outcome outcome) {
        PlatformerGame game = hold(
                Levels.platformer("-M--F", "-----", "-----", "#" + enemy + "#--", "XXXXX")
                        .newGame(),
                DUCK,
                20);
        assertThat(game.enemies()).hasSize(left);
        assertThat(game.outcome()).isEqualTo(outcome);
    }

    @Test
    void aPlatformIsSolidFromAboveOnly() {
        PlatformerGame game =
                hold(Levels.platformer("%%%-", "----", "-M-F", "XXXX").newGame(), JUMP, 30);
        assertThat(game.runner().y()).isZero();
    }

    @Test
    void twoHundredFramesWithoutProgressEndTheGame() {
        assertThat(hold(flat("M--F"), 0, 999).frames()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(ints = {RIGHT, RIGHT | JUMP, RIGHT | RUN})
    void thePitRuleCarriesATapeThatWouldFallOverPitAfterPit(int chosen) {
        PlatformerLevel level = Levels.platformer(
                "M" + "-".repeat(58) + "F", "X".repeat(16) + "----" + "X".repeat(16) + "----" + "X".repeat(20));
        assertThat(hold(level.newGame(), chosen, 999).outcome()).isEqualTo(Outcome.FAILED);
        PlatformerGame game = level.newGame();
        while (!game.over()) {
            game.step(new PitRule().filter(game, chosen));
        }
        assertThat(game.outcome()).isEqualTo(Outcome.SOLVED);
        assertThat(game.progress()).isEqualTo(1);
    }

    @Test
    void aSituationIsTheObstaclesAndEnemiesOfTheEightNeighbours() {
        int situation = new SurroundingTiles()
                .of(Levels.platformer("--#-", "gM-F", "XX-X").newGame());
        StringBuilder seen = new StringBuilder();
        for (int place = 0; place < 9; place++) {
            int right = place % 3 - 1;
            int down = place / 3 - 1;
            seen.append(
                    SurroundingTiles.obstacle(situation, right, down)
                            ? '#'
                            : SurroundingTiles.enemy(situation, right, down) ? 'g' : '-');
        }
        assertThat(seen).hasToString("--#" + "g--" + "##-");
    }

    @Test
    void aLongerLevelHasMoreFrames() {
        assertThat(Levels.platformer("-".repeat(512), "X".repeat(512)).frameLimit())
                .isEqualTo(4_000);
    }
}
