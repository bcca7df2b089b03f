package genearcade.world.race;

import genearcade.world.BodyPlan;
import genearcade.world.Level;
import java.util.List;
import java.util.Optional;

/** A car that is built of {@link CarBody#PARTS}. Every body meets the walls as the same disc. */
record CarPlan() implements BodyPlan<RaceGame> {
    @Override
    public List<String> parts() {
        return CarBody.PARTS;
    }

    @Override
    public RaceGame newGame(Level<RaceGame> level, List<Double> sizes) {
        return new RaceGame((Track) level, Optional.of(CarBody.of(sizes)));
    }
}
