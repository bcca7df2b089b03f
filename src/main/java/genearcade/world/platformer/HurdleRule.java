package genearcade.world.platformer;

import genearcade.world.ThresholdRule;
import genearcade.world.Thresholds;
import java.util.List;
import java.util.Optional;

/** Go right, running while under a speed, and jump when a wall, a pit, an enemy or a ledge is within its distance. */
record HurdleRule() implements ThresholdRule<PlatformerGame> {
    private static final int HAZARDS = 4;

    private static final List<Parameter> PARAMETERS = List.of(
            new Parameter("wall", 0, PlatformerSenses.SIGHT),
            new Parameter("pit", 0, PlatformerSenses.SIGHT),
            new Parameter("enemy", 0, PlatformerSenses.SIGHT),
            new Parameter("ledge", 0, PlatformerSenses.SIGHT),
            new Parameter("top-speed", 0, 11));

    @Override
    public List<Parameter> parameters() {
        return PARAMETERS;
    }

    @Override
    public double action(Thresholds genes, PlatformerGame game) {
        Runner runner = game.runner();
        boolean jump = runner.grounded ? takesOff(genes, game) : runner.fallSpeed < 0;
        return GamepadButtons.RIGHT
                | (jump ? GamepadButtons.JUMP : 0)
                | (genes.exceeds(HAZARDS, runner.speed) ? GamepadButtons.RUN : 0);
    }

    @Override
    public Optional<Boolean> test(List<Double> values, PlatformerGame game) {
        return Optional.of(game.runner().grounded && takesOff(new Thresholds(values), game));
    }

    @Override
    public boolean uses(int parameter, List<Double> values, PlatformerGame game) {
        return parameter == HAZARDS || (game.runner().grounded && values.get(parameter) > distance(parameter, game));
    }

    private static boolean takesOff(Thresholds genes, PlatformerGame game) {
        return game.runner().mayJump && seesHazard(genes, game);
    }

    private static boolean seesHazard(Thresholds genes, PlatformerGame game) {
        for (int hazard = 0; hazard < HAZARDS; hazard++) {
            if (genes.exceeds(hazard, distance(hazard, game))) {
                return true;
            }
        }
        return false;
    }

    private static double distance(int hazard, PlatformerGame game) {
        return switch (hazard) {
            case 0 -> PlatformerSenses.wall(game.runner());
            case 1 -> PlatformerSenses.pit(game.runner());
            case 2 -> PlatformerSenses.enemy(game);
            default -> PlatformerSenses.ledge(game.runner());
        };
    }
}
