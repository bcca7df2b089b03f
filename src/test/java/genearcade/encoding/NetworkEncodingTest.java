package genearcade.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evaluation.Arena;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.genome.RealGenome;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.Game;
import genearcade.world.Senses;
import genearcade.world.maze.Maze;
import genearcade.world.maze.MazeGame;
import genearcade.world.maze.MazeLevel;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkEncodingTest {

    private static double[] weights(WeightCode code, int... patterns) {
        NetworkEncoding<MazeGame> encoding = new NetworkEncoding<>(new Maze().senses(), 1, code, 3, 1);
        return IntStream.of(patterns)
                .mapToDouble(bits -> 3.5 * (1 + encoding.weight(IntGenome.of(bits >> 2, (bits >> 1) & 1, bits & 1), 0)))
                .toArray();
    }

    @Test
    void bothCodesSpreadTheirPatternsEvenlyFromMinusOneToOne() {
        double[] steps = {0, 1, 2, 3, 4, 5, 6, 7};
        assertThat(weights(WeightCode.BINARY, 0, 1, 2, 3, 4, 5, 6, 7)).containsExactly(steps, within(1e-9));
        assertThat(weights(WeightCode.GRAY, 0b000, 0b001, 0b011, 0b010, 0b110, 0b111, 0b101, 0b100))
                .containsExactly(steps, within(1e-9));
    }

    @Test
    void theRangeStretchesBitsAndBoundsRealGenes() {
        NetworkEncoding<MazeGame> bits = new NetworkEncoding<>(new Maze().senses(), 1, WeightCode.BINARY, 2, 3);
        GeneSpace real = new NetworkEncoding<>(new Maze().senses(), 1, WeightCode.REAL, 2, 3).space();

        assertThat(IntStream.range(0, 4)
                        .mapToDouble(i -> bits.weight(IntGenome.of(i >> 1, i & 1), 0))
                        .toArray())
                .containsExactly(new double[] {-3, -1, 1, 3}, within(1e-9));
        assertThat(List.of(real.min(0), real.max(0))).containsExactly(-3.0, 3.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 16})
    void theQuickDecisionIsAlwaysTheExactOne(double range) {
        // Senses whose choice is often within the table's error of changing.
        Senses<MazeGame> fine = new Senses<>() {
            @Override
            public List<String> inputs() {
                return List.of("x", "y");
            }

            @Override
            public List<String> outputs() {
                return List.of("out");
            }

            @Override
            public void read(MazeGame game, double[] into) {
                into[0] = 9 * game.x();
                into[1] = game.rayLength(1);
            }

            @Override
            public double action(double[] outputs) {
                return Math.floor(1_000 * outputs[0]);
            }
        };
        NetworkEncoding<MazeGame> encoding = new NetworkEncoding<>(fine, 16, WeightCode.REAL, 13, range);
        MazeGame game = ((MazeLevel) Levels.builtIn(WorldKind.MAZE, "room")).newGame();
        SplittableRandom random = new SplittableRandom(4);
        for (int round = 0; round < 20_000; round++) {
            RealGenome genome = RealGenome.of(
                    random.doubles(encoding.wiring().weights(), -range, range).toArray());
            assertThat(encoding.player(genome).choose(game))
                    .isEqualTo(encoding.network(genome).decide(fine, game));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout", "platformer", "maze"})
    void soItIsWithEachWorldsSenses(String world) {
        Setup setup = Runs.setup(world + "/network");

        Runs.of(setup, 5)
                .generation()
                .population()
                .forEach(one -> playsAsItsNetworkDecides(setup.arena(), one.genome()));
    }

    private static <G extends Game> void playsAsItsNetworkDecides(Arena<G> arena, Genome genome) {
        NetworkEncoding<G> encoding = (NetworkEncoding<G>) arena.encoding();
        Player<G> quick = encoding.player(genome);
        Network exact = encoding.network(genome);
        assertThat(quick).isInstanceOf(QuickNetwork.class);
        for (G game = arena.newGame(genome); !game.over(); game.step(quick.choose(game))) {
            assertThat(quick.choose(game)).isEqualTo(exact.decide(encoding.senses(), game));
        }
    }
}
