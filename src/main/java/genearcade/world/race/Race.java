package genearcade.world.race;

import genearcade.world.BodyPlan;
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
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The race world. Its measure is the best lap in seconds. */
public record Race() implements World<RaceGame> {
    /** The fitness that is 1 plus the best lap's mean speed or, with no lap, the share of one. */
    public static final String LAP_SPEED = "lap-speed";

    @Override
    public String name() {
        return "race";
    }

    @Override
    public int framesPerSecond() {
        return RaceGame.STEPS_PER_SECOND;
    }

    @Override
    public int firstAction() {
        return -1;
    }

    @Override
    public int lastAction() {
        return 1;
    }

    /** Any lap scores over 1, and so beats every car that completed none. */
    @Override
    public List<Fitness<RaceGame>> fitnessFunctions() {
        return List.of(
                new Fitness<>(LAP_SPEED, "if(laps > 0, 1 + lapSpeed, progress)", game -> lapSpeed(game, 0)),
                new Fitness<>(
                        "clean-lap",
                        "if(laps > 0, 1 + lapSpeed / (1 + 0.1 * wallHits / laps), progress)",
                        game -> lapSpeed(game, 0.1)));
    }

    /** Each wall hit in an average lap adds so much, as a share, to the best lap's time. */
    private static double lapSpeed(RaceGame game, double costOfHit) {
        return game.laps() > 0
                ? 1 + game.bestLapSpeed() / (1 + costOfHit * game.wallHits() / game.laps())
                : game.progress();
    }

    /** A race is some ten times the work of other games, so it gets fewer of them. */
    @Override
    public Objective objective() {
        return new Objective.ShortestTime(1_000);
    }

    @Override
    public Track generate(int number) {
        return TrackGenerator.generate(number);
    }

    @Override
    public List<Quantity<RaceGame>> quantities() {
        List<Quantity<RaceGame>> ofTheGame = List.of(
                new Quantity<>("laps", RaceGame::laps),
                new Quantity<>("bestLap", RaceGame::measure),
                new Quantity<>("lapSpeed", game -> game.laps() > 0 ? game.bestLapSpeed() : 0),
                new Quantity<>("wallHits", RaceGame::wallHits),
                new Quantity<>("distance", RaceGame::furthest),
                new Quantity<>("driven", RaceGame::driven),
                new Quantity<>("topSpeed", RaceGame::topSpeed),
                new Quantity<>("spins", RaceGame::spins));
        Stream<Quantity<RaceGame>> ofTheBody = IntStream.range(0, CarBody.PARTS.size())
                .mapToObj(part -> new Quantity<>(
                        CarBody.PARTS.get(part),
                        game -> game.body().map(body -> body.sizes().get(part)).orElse(Double.NaN)));
        return Quantity.commonAnd(Stream.concat(ofTheGame.stream(), ofTheBody).toList());
    }

    @Override
    public Situations<RaceGame> situations() {
        return new RayBands<>(5, 9, 15, 28, RaceSenses::ray);
    }

    @Override
    public Senses<RaceGame> senses() {
        return new RaceSenses();
    }

    @Override
    public Optional<BodyPlan<RaceGame>> bodyPlan() {
        return Optional.of(new CarPlan());
    }

    @Override
    public Rule<RaceGame> rule() {
        return new Rule<>() {
            @Override
            public List<Parameter> parameters() {
                return Driver.PARAMETERS;
            }

            @Override
            public ToDoubleFunction<RaceGame> with(List<Double> values) {
                Driver driver = Driver.of(values);
                return game -> driver.look(game).steering();
            }

            @Override
            public Optional<Boolean> test(List<Double> values, RaceGame game) {
                return Optional.of(Driver.of(values).look(game).wallInSight());
            }

            @Override
            public boolean uses(int parameter, List<Double> values, RaceGame game) {
                Driver driver = Driver.of(values);
                return driver.uses(parameter, driver.look(game));
            }
        };
    }
}
