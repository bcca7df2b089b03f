package genearcade.world.maze;

import genearcade.world.Rule;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Turn away from the nearer wall while it or the wall ahead is too near, and otherwise toward it. That keeps the car
 * wide in a bend, where one that always turns to the longer ray scrapes the inner corner.
 */
record ClearanceRule() implements Rule<MazeGame> {
    private static final int SIDE_ROOM = 0;
    private static final int AHEAD_ROOM = 1;
    private static final int LEAN = 2;

    @Override
    public List<Parameter> parameters() {
        return List.of(
                new Parameter("side-room", 0, 0.5),
                new Parameter("ahead-room", 0, 0.5),
                new Parameter("lean", -0.25, 0.25));
    }

    @Override
    public ToDoubleFunction<MazeGame> with(List<Double> values) {
        return game -> {
            double left = game.rayLength(0);
            double right = game.rayLength(2);
            boolean tooNear =
                    Math.min(left, right) < values.get(SIDE_ROOM) || game.rayLength(1) < values.get(AHEAD_ROOM);
            boolean leftIsFurther = left + values.get(LEAN) > right;
            return tooNear == leftIsFurther ? 1 : 0;
        };
    }
}
