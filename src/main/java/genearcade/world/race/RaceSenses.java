package genearcade.world.race;

import genearcade.world.Senses;
import java.util.List;

/** For a network: three rays, at 30° to the left, ahead and at 30° to the right, and the speed. One output steers. */
public record RaceSenses() implements Senses<RaceGame> {
    public static final double SPREAD = Math.PI / 6;

    /** The length in metres of ray 0 (left), 1 (ahead) or 2 (right). */
    public static double ray(RaceGame game, int index) {
        return index == 1 ? game.room(1, 0) : game.room(Math.sqrt(3) / 2, (1 - index) / 2.0);
    }

    @Override
    public List<String> inputs() {
        return List.of("left", "ahead", "right", "speed");
    }

    @Override
    public List<String> outputs() {
        return List.of("left");
    }

    @Override
    public void read(RaceGame game, double[] into) {
        for (int index = 0; index < 3; index++) {
            into[index] = Math.min(2, ray(game, index) / 20);
        }
        into[3] = game.speed() / 40;
    }

    @Override
    public double action(double[] outputs) {
        return 2 * outputs[0] - 1;
    }

    @Override
    public boolean continuous() {
        return true;
    }
}
