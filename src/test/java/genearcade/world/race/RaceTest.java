package genearcade.world.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.files.setup.BuiltInContent;
import genearcade.world.Fact;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RaceTest {
    private static final Driver STEADY = Driver.of(List.of(9.0, 9.0, 0.2, 0.4, 0.4, 0.45));

    static Track track(int points, double width, DoubleFunction<Point> shape) {
        return new Track(IntStream.range(0, points)
                .mapToObj(i -> new TrackPoint(shape.apply(2 * Math.PI * i / points), width, width))
                .toList());
    }

    private static RaceGame race(Track track, ToDoubleFunction<RaceGame> driver) {
        RaceGame game = track.newGame();
        while (!game.over()) {
            game.step(driver.applyAsDouble(game));
        }
        return game;
    }

    static boolean onRoad(Track track, Car car) {
        LineSegment2D back = track.gate(car.section);
        LineSegment2D front = track.gate(car.section + 1);
        return LineSegment2D.between(back.at(0), front.at(0)).side(car.x, car.y) <= 1e-9
                && LineSegment2D.between(back.at(1), front.at(1)).side(car.x, car.y) >= -1e-9;
    }

    static Stream<Track> tracks() {
        return Stream.concat(
                BuiltInContent.levelNames(WorldKind.RACE).stream()
                        .map(name -> (Track) Levels.builtIn(WorldKind.RACE, name)),
                // Long enough for top speed, with ends tighter than the road is wide.
                Stream.of(track(400, 5, angle -> new Point(400 * Math.sin(angle), 30 * Math.cos(angle)))));
    }

    @ParameterizedTest
    @MethodSource("tracks")
    void noSteeringTakesACarThroughAWall(Track track) {
        SplittableRandom random = new SplittableRandom(3);
        Car car = new Car(track, Handling.USUAL);
        double steering = 0;
        for (int step = 0; step < 30_000; step++) {
            if (random.nextInt(40) == 0) {
                steering = random.nextBoolean() ? 0 : random.nextDouble(-1, 1);
            }
            car.drive(steering);
            assertThat(onRoad(track, car)).as("step %d", step).isTrue();
        }
        assertThat(car.wallHits).isGreaterThan(20);
    }

    @Test
    void aRayGoesToTheWallOfItsOwnStretch() {
        Track ring = track(720, 5, angle -> new Point(50 * Math.cos(angle), 50 * Math.sin(angle)));
        RaceGame game = ring.newGame();
        assertThat(game.room(0, 1)).isCloseTo(5, within(0.01));
        assertThat(game.room(1, 0)).isCloseTo(Math.sqrt(55 * 55 - 50 * 50), within(0.02));
        assertThat(game.room(-1, 0)).isCloseTo(game.room(1, 0), within(0.02));
    }

    @Test
    void aTrackThatCrossesItselfCanBeLapped() {
        Track eight = track(200, 5, angle -> new Point(120 * Math.cos(angle), 50 * Math.sin(2 * angle)));
        assertThat(race(eight, game -> STEADY.look(game).steering()).laps()).isBetween(2, 5);
    }

    @Test
    void aLapIsTimedWithinTheStepAndScoredByItsMeanSpeed() {
        Track track = (Track) Levels.builtIn(WorldKind.RACE, "oval");
        RaceGame game = track.newGame();
        while (game.laps() == 0) {
            game.step(STEADY.look(game).steering());
        }
        assertThat(game.measure() * 60).isStrictlyBetween(game.frames() - 1.0, (double) game.frames());
        assertThat(new Race().fitnessFunctions().get(0).function().applyAsDouble(game))
                .isEqualTo(1 + track.length() / game.measure());
    }

    @Test
    void spinningOnTheStartLineIsNoLap() {
        RaceGame game =
                race(track(100, 40, angle -> new Point(300 * Math.cos(angle), 300 * Math.sin(angle))), any -> 1);
        assertThat(game.laps()).isZero();
        assertThat(game.facts()).contains(new Fact("bestLap", null));
        assertThat(game.frames() - game.progressFrame()).isEqualTo(5 * 60);
    }
}
