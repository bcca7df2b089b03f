package genearcade.world.platformer;

import static genearcade.world.platformer.PlatformerLevel.TILE;
import static genearcade.world.platformer.PlatformerLevel.cellOf;

import genearcade.world.Senses;
import java.util.List;

/**
 * For a network: how near the next wall, pit, enemy and overhead ledge are to the right, the runner's speed,
 * and whether it could jump now. Four outputs are the direction and three buttons.
 */
record PlatformerSenses() implements Senses<PlatformerGame> {
    static final double SIGHT = 6 * TILE;

    static double wall(Runner runner) {
        return runner.level.walls.from(runner.x, cellOf(runner.y - 1));
    }

    static double pit(Runner runner) {
        return runner.level.pits.from(runner.x, cellOf(runner.y));
    }

    static double ledge(Runner runner) {
        return runner.level.ledges.from(runner.x, cellOf(runner.y - 1));
    }

    static double enemy(PlatformerGame game) {
        double nearest = SIGHT;
        for (Enemy enemy = game.awake(); enemy != null; enemy = enemy.nextAwake) {
            double gap = enemy.x - game.runner().x;
            if (gap < nearest && gap > 0 && Math.abs(enemy.y - game.runner().y) < 2 * TILE) {
                nearest = gap;
            }
        }
        return nearest;
    }

    @Override
    public List<String> inputs() {
        return List.of("wall", "pit", "enemy", "ledge", "speed", "ready");
    }

    @Override
    public List<String> outputs() {
        return List.of("right", "jump", "run", "duck");
    }

    @Override
    public void read(PlatformerGame game, double[] into) {
        Runner runner = game.runner();
        into[0] = 1 - wall(runner) / SIGHT;
        into[1] = 1 - pit(runner) / SIGHT;
        into[2] = 1 - enemy(game) / SIGHT;
        into[3] = 1 - ledge(runner) / SIGHT;
        into[4] = runner.speed / 10;
        into[5] = !runner.grounded ? 0 : runner.mayJump ? 1 : -1;
    }

    @Override
    public double action(double[] outputs) {
        return (outputs[0] >= 0.5 ? GamepadButtons.RIGHT : GamepadButtons.LEFT)
                | (outputs[1] >= 0.5 ? GamepadButtons.JUMP : 0)
                | (outputs[2] >= 0.5 ? GamepadButtons.RUN : 0)
                | (outputs[3] >= 0.5 ? GamepadButtons.DUCK : 0);
    }
}
