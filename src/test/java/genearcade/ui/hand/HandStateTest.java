package genearcade.ui.hand;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The moves of making a child by hand. */
class HandStateTest {
    private static final HandState START =
            HandState.of(HandRun.start(Runs.setup("maze/six-cars", "seed=697"), Runs.ONE_THREAD));

    @Test
    void theChildThatDrivesIsTheOneThatWasPutTogether() {
        HandState ready = START.pick(2).pick(0).cutAfter(3).flip(5).flip(1);
        assertThat(ready.choice()).isEqualTo(new HandChoice(2, 0, 3, OptionalInt.of(1)));
        assertThat(ready.flip(1).choice().flip()).isEmpty();
        assertThat(ready.lineup().subjects()).extracting(Lineup.Subject::role).containsExactly(Role.A, Role.B);
        assertThat(ready.forward().lineup().focus().individual().genome())
                .isEqualTo(ready.choice().genome(ready.cars()));
    }

    @Test
    void anyMovesKeepTheGamesThatWerePlayedAndEndAtTheLastGeneration() {
        SplittableRandom random = new SplittableRandom(1);
        HandState state = START;
        for (int move = 0; move < 3_000; move++) {
            List<HandRun.Bred> before = state.run().children();
            state = switch (random.nextInt(12)) {
                case 0 -> state.pick(random.nextInt(6));
                case 1 -> state.cutAfter(random.nextInt(1, 12));
                case 2 -> state.flip(random.nextInt(12));
                case 3 -> state.back();
                case 4, 5 -> state.move(random.nextBoolean() ? 1 : -1);
                case 6 -> state.leaveRestToChance();
                default -> state.forward();
            };
            assertThat(state.run().children().subList(0, before.size()).equals(before))
                    .isTrue();
        }
        assertThat(state.ended()).isTrue();
        assertThat(state.run().games()).isEqualTo(600);
    }
}
