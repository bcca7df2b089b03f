package genearcade.world.maze;

import genearcade.world.Fitness;
import genearcade.world.Objective;
import genearcade.world.Quantity;
import genearcade.world.RayBands;
import genearcade.world.Rule;
import genearcade.world.Senses;
import genearcade.world.Situations;
import genearcade.world.World;
import java.util.List;
import java.util.Optional;

/** The maze world. Its measure is the share of the route to the exit that was covered. */
public record Maze() implements World<MazeGame> {
    public static final String PROGRESS = "progress";

    @Override
    public String name() {
        return "maze";
    }

    @Override
    public Objective objective() {
        return new Objective.Solve(Objective.Unit.SHARE);
    }

    @Override
    public int framesPerSecond() {
        return 20;
    }

    @Override
    public int firstAction() {
        return 0;
    }

    @Override
    public int lastAction() {
        return 1;
    }

    @Override
    public List<Fitness<MazeGame>> fitnessFunctions() {
        return List.of(
                new Fitness<>("survival", "frames", MazeGame::frames),
                new Fitness<>(PROGRESS, "100 * progress", game -> 100 * game.progress()));
    }

    @Override
    public MazeLevel generate(int number) {
        return CorridorGenerator.generate(number);
    }

    @Override
    public List<Quantity<MazeGame>> quantities() {
        return Quantity.commonAnd(List.of(
                new Quantity<>("exitDistance", MazeGame::exitDistance),
                new Quantity<>("startDistance", MazeGame::startDistance),
                new Quantity<>("spins", MazeGame::spins),
                new Quantity<>("switches", MazeGame::switches),
                new Quantity<>("x", MazeGame::x),
                new Quantity<>("y", MazeGame::y)));
    }

    @Override
    public Situations<MazeGame> situations() {
        return new RayBands<>(0.1, 0.17, 0.26, 0.45, MazeGame::rayLength);
    }

    @Override
    public Senses<MazeGame> senses() {
        return new Rays();
    }

    @Override
    public Rule<MazeGame> rule() {
        return new BalanceRule();
    }

    @Override
    public Optional<Rule<MazeGame>> carefulRule() {
        return Optional.of(new ClearanceRule());
    }

    private record Rays() implements Senses<MazeGame> {
        @Override
        public List<String> inputs() {
            return List.of("left", "ahead", "right");
        }

        @Override
        public List<String> outputs() {
            return List.of("left");
        }

        @Override
        public void read(MazeGame game, double[] into) {
            into[0] = game.rayLength(0);
            into[1] = game.rayLength(1);
            into[2] = game.rayLength(2);
        }

        @Override
        public double action(double[] outputs) {
            return outputs[0] >= 0.5 ? 1 : 0;
        }
    }
}
