package genearcade.world.platformer;

import genearcade.world.Rule;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Go right, and jump when a wall, a pit or an enemy is within its distance, as the {@link HurdleRule} does. From
 * then until landing, look along the {@link Flight}, and steer so as to keep some room from pits and enemies.
 */
record CarefulRule() implements Rule<PlatformerGame> {
    private static final int WALL = 0;
    private static final int PIT = 1;
    private static final int ENEMY = 2;
    private static final int TOP_SPEED = 3;
    private static final int PIT_ROOM = 4;
    private static final int ENEMY_ROOM = 5;

    private static final int HURRY = GamepadButtons.RIGHT | GamepadButtons.RUN;

    /** Hurry, drift, brake. */
    private static final List<Integer> OTHER_WAYS = List.of(HURRY, 0, GamepadButtons.LEFT | GamepadButtons.RUN);

    @Override
    public List<Parameter> parameters() {
        return List.of(
                new Parameter("wall", 0, PlatformerSenses.SIGHT),
                new Parameter("pit", 0, PlatformerSenses.SIGHT),
                new Parameter("enemy", 0, PlatformerSenses.SIGHT),
                new Parameter("top-speed", 0, 11),
                new Parameter("pit-room", 0, PlatformerSenses.SIGHT / 2),
                new Parameter("enemy-room", 0, PlatformerLevel.TILE));
    }

    @Override
    public ToDoubleFunction<PlatformerGame> with(List<Double> values) {
        return game -> {
            Runner runner = game.runner();
            boolean jumps = runner.mayJump
                    && (uses(WALL, values, game) || uses(PIT, values, game) || uses(ENEMY, values, game));
            return jumps || !runner.grounded
                    ? steering(game, values) | Flight.jumpButton(runner)
                    : onward(runner, values);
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
        for (Enemy enemy = game.awake(); enemy != null; enemy = enemy.nextAwake) {
            if (enemy.x > game.runner().x && enemy.y > game.runner().y - 2 * PlatformerLevel.TILE) {
                nearest = Math.min(nearest, enemy.x - game.runner().x);
            }
        }
        return nearest;
    }

    /** Onward if that leaves room enough, or else the way that leaves the most. */
    private static int steering(PlatformerGame game, List<Double> values) {
        int best = onward(game.runner(), values);
        double least = Flight.of(game, runner -> onward(runner, values))
                .shortfall(values.get(ENEMY_ROOM), values.get(PIT_ROOM));
        for (int i = 0; i < OTHER_WAYS.size() && least > 0; i++) {
            int way = OTHER_WAYS.get(i);
            double shortfall = Flight.of(game, runner -> way).shortfall(values.get(ENEMY_ROOM), values.get(PIT_ROOM));
            if (shortfall < least) {
                best = way;
                least = shortfall;
            }
        }
        return best;
    }

    private static int onward(Runner runner, List<Double> values) {
        return runner.speed < values.get(TOP_SPEED) ? HURRY : GamepadButtons.RIGHT;
    }
}
