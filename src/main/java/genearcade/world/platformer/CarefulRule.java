package genearcade.world.platformer;

import genearcade.world.Rule;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Go right, and jump when a wall, a pit or an enemy is within its distance, as the {@link HurdleRule} does. In the
 * air, see where going on would come down, and brake or speed up to keep some room from a pit or an enemy there.
 */
record CarefulRule() implements Rule<PlatformerGame> {
    private static final int WALL = 0;
    private static final int PIT = 1;
    private static final int ENEMY = 2;
    private static final int TOP_SPEED = 3;
    private static final int PIT_ROOM = 4;
    private static final int ENEMY_ROOM = 5;

    private static final int BRAKE = GamepadButtons.LEFT | GamepadButtons.RUN;
    private static final int HURRY = GamepadButtons.RIGHT | GamepadButtons.RUN;

    @Override
    public List<Parameter> parameters() {
        return List.of(
                new Parameter("wall", 0, PlatformerSenses.SIGHT),
                new Parameter("pit", 0, PlatformerSenses.SIGHT),
                new Parameter("enemy", 0, PlatformerSenses.SIGHT),
                new Parameter("top-speed", 0, 11),
                new Parameter("pit-room", 0, PlatformerSenses.SIGHT),
                new Parameter("enemy-room", 0, PlatformerSenses.SIGHT));
    }

    @Override
    public ToDoubleFunction<PlatformerGame> with(List<Double> values) {
        return game -> {
            Runner runner = game.runner();
            if (!runner.grounded) {
                return steering(game, values) | rising(runner);
            }
            boolean jump = runner.mayJump
                    && (uses(WALL, values, game) || uses(PIT, values, game) || uses(ENEMY, values, game));
            return onward(runner, values) | (jump ? GamepadButtons.JUMP : 0);
        };
    }

    @Override
    public boolean uses(int parameter, List<Double> values, PlatformerGame game) {
        Runner runner = game.runner();
        return switch (parameter) {
            case WALL -> runner.grounded && PlatformerSenses.wall(runner) < values.get(WALL);
            case PIT -> runner.grounded && PlatformerSenses.pit(runner) < values.get(PIT);
            case ENEMY -> runner.grounded && enemyAheadOrBelow(game) < values.get(ENEMY);
            case TOP_SPEED -> true;
            default -> !runner.grounded;
        };
    }

    /** One at the foot of a wall counts too, since stepping off leaves no time to steer. */
    private static double enemyAheadOrBelow(PlatformerGame game) {
        double nearest = PlatformerSenses.SIGHT;
        for (Enemy enemy : game.enemies()) {
            if (enemy.x > game.runner().x && enemy.y > game.runner().y - 2 * PlatformerLevel.TILE) {
                nearest = Math.min(nearest, enemy.x - game.runner().x);
            }
        }
        return nearest;
    }

    private static int steering(PlatformerGame game, List<Double> values) {
        Runner runner = game.runner();
        Runner landed = new Runner(runner);
        int frames = 0;
        for (; !landed.grounded && !landed.fellOut(); frames++) {
            landed.move(onward(landed, values) | rising(landed));
        }
        if (!landed.grounded) {
            // A jump that is for the pit must go on. One that only happens to end there is cut short.
            return runner.fallSpeed < 0 || PlatformerSenses.pit(runner) == 0 ? HURRY : BRAKE;
        }
        for (Enemy enemy : game.enemies()) {
            double gap = enemy.x + enemy.facing * Enemy.SPEED * frames - landed.x;
            if (Math.abs(gap) < values.get(ENEMY_ROOM) && Math.abs(enemy.y - landed.y) < PlatformerLevel.TILE) {
                return gap > 0 ? BRAKE : HURRY;
            }
        }
        double pit = PlatformerSenses.pit(landed);
        return pit < values.get(PIT_ROOM) && PlatformerSenses.pit(runner) > 0 ? BRAKE : onward(runner, values);
    }

    private static int onward(Runner runner, List<Double> values) {
        return runner.speed < values.get(TOP_SPEED) ? HURRY : GamepadButtons.RIGHT;
    }

    /** Every jump is a full one. */
    private static int rising(Runner runner) {
        return runner.fallSpeed < 0 ? GamepadButtons.JUMP : 0;
    }
}
