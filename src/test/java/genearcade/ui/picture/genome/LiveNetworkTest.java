package genearcade.ui.picture.genome;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.encoding.Network;
import genearcade.encoding.NetworkEncoding;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.ui.toolkit.paint.Box;
import genearcade.world.Senses;
import genearcade.world.maze.MazeGame;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveNetworkTest {
    @Test
    void theVotesAndTheArrowPointTheWayThatTheCarTurns() {
        Run run = Runs.of("maze/article", 1);
        NetworkEncoding<?> encoding = (NetworkEncoding<?>) run.setup().arena().encoding();
        @SuppressWarnings("unchecked") // The setup is a maze's.
        Senses<MazeGame> senses = (Senses<MazeGame>) encoding.senses();
        Network network = encoding.network(run.generation().fittest().genome());
        MazeGame game = (MazeGame) run.setup().arena().level().newGame();
        Set<Double> sides = new HashSet<>();
        while (!game.over()) {
            double action = network.decide(senses, game);
            LiveNetwork live = new LiveNetwork(
                    new NetworkShape(encoding.wiring(), new Box(0, 0, 400, 100)),
                    network,
                    senses,
                    action,
                    Optional.empty());
            double heading = game.heading();
            game.step(action);
            double right = Math.signum(Math.sin(heading - game.heading()));
            double votes = IntStream.range(0, encoding.wiring().hidden())
                    .mapToDouble(live::vote)
                    .sum();
            assertThat(Math.signum(live.votesFor(1) - live.votesFor(-1))).isEqualTo(right);
            assertThat(Math.signum(votes)).isEqualTo(right);
            sides.add(right);
        }
        assertThat(sides).containsExactlyInAnyOrder(-1.0, 1.0);
    }
}
