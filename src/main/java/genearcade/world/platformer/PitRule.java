package genearcade.world.platformer;

import genearcade.world.Reflex;

/**
 * The article's one hand-written reflex: there is only one way over a pit, so it need not be evolved. At
 * the edge of a pit, and all the way over it, the runner goes right and jumps, whatever the tape says.
 */
record PitRule() implements Reflex<PlatformerGame> {

    @Override
    public double filter(PlatformerGame game, double chosen) {
        Runner runner = game.runner();
        if (runner.speed <= 0) {
            return chosen;
        }
        // Run stays the tape's choice, so a wide pit still needs the right genes.
        int onward = GamepadButtons.RIGHT | ((int) chosen & GamepadButtons.RUN);
        if (pitWithin(runner, 1)) {
            return runner.grounded && !runner.mayJump ? onward : onward | GamepadButtons.JUMP;
        }
        // The button must be up for a frame on the ground before it can start a jump.
        return runner.grounded && pitWithin(runner, 2) ? onward : chosen;
    }

    private static boolean pitWithin(Runner runner, int frames) {
        return runner.level.isPit(PlatformerLevel.cellOf(runner.x + frames * (runner.speed + 1)), runner.y);
    }
}
