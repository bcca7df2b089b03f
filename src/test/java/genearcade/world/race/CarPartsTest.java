package genearcade.world.race;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.world.geometry.Point;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each part gives something and costs something, with only that part changed. No body gets anything from a wall. */
class CarPartsTest {
    /** So wide and so gently bent that a car can be tried on it as on an open field. */
    private static final Track FIELD =
            RaceTest.track(60, 100, angle -> new Point(4_000 * Math.cos(angle), 4_000 * Math.sin(angle)));

    private static Car car(Track track, String part, double size) {
        return new Car(
                track,
                Handling.of(CarBody.of(CarBody.PARTS.stream()
                        .map(each -> each.equals(part) ? size : 0.5)
                        .toList())));
    }

    private static Car driven(Car car, int steps, double steering) {
        IntStream.range(0, steps).forEach(step -> car.drive(steering));
        return car;
    }

    private static double measured(String trial, String part, double size) {
        Car car = car(FIELD, part, size);
        return switch (trial) {
            case "start" -> driven(car, 6, 0).speed();
            case "top speed" -> driven(car, 420, 0).speed();
            case "grip" -> {
                // The less a car slides in a bend, the nearer its path is to where it points.
                driven(car, 300, 0.15);
                double x = car.x;
                double y = car.y;
                car.drive(0.15);
                yield ((car.x - x) * car.cos + (car.y - y) * car.sin) / Math.hypot(car.x - x, car.y - y);
            }
            default -> {
                driven(car, 40, 0.2);
                double before = 0;
                while (car.wallHits == 0) {
                    before = car.speed();
                    car.drive(0);
                }
                yield car.speed() / before;
            }
        };
    }

    @ParameterizedTest
    @CsvSource({
        "engine, top speed, grip",
        "tyres, grip, top speed",
        "wing, grip, top speed",
        "bumpers, speed kept at a wall, start",
        "length, top speed, start"
    })
    void aLargerPartIsBetterAtOneThingAndWorseAtAnother(String part, String benefit, String cost) {
        assertThat(measured(benefit, part, 0.9)).isGreaterThan(measured(benefit, part, 0.1));
        assertThat(measured(cost, part, 0.9)).isLessThan(measured(cost, part, 0.1));
    }

    @ParameterizedTest
    @MethodSource("genearcade.world.race.RaceTest#tracks")
    void noBodyGainsSpeedOrGroundFromAWallOrPassesThroughOne(Track track) {
        SplittableRandom random = new SplittableRandom(5);
        int hits = 0;
        for (int trial = 0; trial < 16; trial++) {
            Handling handling = Handling.of(CarBody.of(random.doubles(5, -0.5, 1.5)
                    .map(size -> Math.max(0, Math.min(1, size)))
                    .boxed()
                    .toList()));
            Car car = new Car(track, handling);
            double steering = 0;
            for (int step = 0; step < 1_000; step++) {
                if (random.nextInt(40) == 0) {
                    steering = random.nextBoolean() ? 0 : random.nextDouble(-0.4, 0.4);
                }
                double engineAlone = car.speed() + handling.acceleration() / RaceGame.STEPS_PER_SECOND + 1e-9;
                Point from = new Point(car.x, car.y);
                car.drive(steering);
                // Being put back from a corner between two walls can add a few millimetres.
                double moved = (from.distanceTo(new Point(car.x, car.y)) - 0.01) * RaceGame.STEPS_PER_SECOND;
                if (car.speed() > engineAlone || moved > engineAlone || !RaceTest.onRoad(track, car)) {
                    throw new AssertionError("car %d, step %d: speed %f and move %f, where %f is allowed"
                            .formatted(trial, step, car.speed(), moved, engineAlone));
                }
            }
            hits += car.wallHits;
        }
        assertThat(hits).isGreaterThan(16);
    }
}
