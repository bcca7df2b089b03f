package genearcade.world.platformer;

import genearcade.world.Rule;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Go right, running while under a speed, and jump when a wall, a pit, an enemy or a ledge is within its distance. */
record HurdleRule() implements Rule<PlatformerGame> {
    private static final int HAZARDS = 4;

    @Override
    public List<Parameter> parameters() {
        return List.of(
                new Parameter("wall", 0, PlatformerSenses.SIGHT),
                new Parameter("pit", 0, PlatformerSenses.SIGHT),
                new Parameter("enemy", 0, PlatformerSenses.SIGHT),
                new Parameter("ledge", 0, PlatformerSenses.SIGHT),
                new Parameter("top-speed", 0, 11));
    }

    @Override
    public ToDoubleFunction<PlatformerGame> with(List<Double> values) {
        return game -> {
            Runner runner = game.runner();
            boolean jump = runner.grounded
                    ? runner.mayJump && IntStream.range(0, HAZARDS).anyMatch(hazard -> uses(hazard, values, game))
                    : runner.fallSpeed < 0;
            return GamepadButtons.RIGHT
                    | (jump ? GamepadButtons.JUMP : 0)
                    | (runner.speed < values.get(HAZARDS) ? GamepadButtons.RUN : 0);
        };
    }

    @Override
    public boolean uses(int parameter, List<Double> values, PlatformerGame game) {
        Runner runner = game.runner();
        return parameter == HAZARDS
                || (runner.grounded
                        && values.get(parameter)
                                > switch (parameter) {
                                    case 0 -> PlatformerSenses.wall(runner);
                                    case 1 -> PlatformerSenses.pit(runner);
                                    case 2 -> PlatformerSenses.enemy(game);
                                    default -> PlatformerSenses.ledge(runner);
                                });
    }
}
