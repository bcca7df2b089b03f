package genearcade.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evaluation.InheritingEvaluator;
import genearcade.evaluation.Task;
import genearcade.evolution.Generation;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.experiment.ablation.Control;
import genearcade.experiment.compare.ComparisonVerdict;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.BodyKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.world.race.CarBody;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** What docs/models.md and the lesson on adaptation say of {@code race/bodies}. */
@Tag("long")
class BodyMeasurementsTest extends Measurements {
    /** That is 1,451 games, or 1,500 of random search. */
    private static final int GENERATIONS = 50;
    /** The physics was tuned on the first pair. The second was fixed before that, and took no part in it. */
    private static final List<String> TRACKS = List.of("twisty", "speedway", "harbour", "triangle");

    private static final Map<String, List<Genome>> CHAMPIONS = new HashMap<>();

    private static Setup setup(String track) {
        return Runs.setup(
                "race/bodies",
                "level=" + (track.equals("triangle") ? "src/test/resources/cases/race-triangle.csv" : track));
    }

    private static String otherThan(String track) {
        return TRACKS.get(TRACKS.indexOf(track) ^ 1);
    }

    private static List<Genome> champions(Setup setup) {
        return Batch.eachSeed(
                setup, seeded -> Runs.of(seeded, GENERATIONS).champion().genome());
    }

    private static List<Genome> champions(String track) {
        return CHAMPIONS.computeIfAbsent(track, any -> champions(setup(track)));
    }

    /** A car with no lap is slower than all others. */
    private static double lap(Individual car) {
        return lap(car.evaluation());
    }

    private static double lap(Evaluation scored) {
        return scored.solved() ? scored.measure() : Double.POSITIVE_INFINITY;
    }

    private static List<Double> laps(Setup setup, List<Genome> cars) {
        return cars.stream().map(car -> lap(setup.task().evaluate(car))).toList();
    }

    private static double size(Genome car, String part) {
        return car.gene(car.length() - CarBody.PARTS.size() + CarBody.PARTS.indexOf(part));
    }

    private static double median(List<Double> values) {
        return Batch.median(values, value -> value);
    }

    private static List<Double> sizes(String track, String part) {
        return champions(track).stream().map(car -> size(car, part)).sorted().toList();
    }

    /** The range of the middle half. */
    private static double spread(String track, String part) {
        return sizes(track, part).get(14) - sizes(track, part).get(5);
    }

    private void claimFaster(String what, List<Double> laps, List<Double> others) {
        ComparisonVerdict verdict = ComparisonVerdict.between(laps, others, Comparator.<Double>reverseOrder(), 1);
        System.out.printf("%s: %.2f against %.2f, p = %.5f%n", what, median(laps), median(others), verdict.chance());
        claims.assertThat(verdict.clearlyFavours(0)).as(what).isTrue();
    }

    @Test
    void eachTrackGetsItsOwnBody() throws IOException {
        List<String> tracks =
                Stream.concat(TRACKS.stream(), Stream.of("bottlenecks")).toList();
        head(
                "Champions' median (middle half)",
                tracks.stream().map(track -> "`" + track + "`").toArray());
        for (String part : CarBody.PARTS) {
            row(
                    "`" + part + "`",
                    tracks.stream()
                            .map(track -> sizes(track, part))
                            .map(sizes -> format("%.2f", median(sizes))
                                    + format(" (%.2f", sizes.get(5))
                                    + format("–%.2f)", sizes.get(14)))
                            .toArray());
            claims.assertThat(tracks)
                    .as("%s is well short of its maximum somewhere", part)
                    .anyMatch(track -> median(sizes(track, part)) < 0.75);
            claims.assertThat(tracks.stream().anyMatch(track -> spread(track, part) < 0.15))
                    .as("%s is selected", part)
                    .isEqualTo(!part.equals("length"));
        }
        for (String track : List.of("twisty", "harbour")) {
            claims.assertThat(CarBody.PARTS)
                    .filteredOn(part -> !part.equals("length")
                            && Math.abs(median(sizes(track, part)) - median(sizes(otherThan(track), part))) >= 0.25)
                    .as("parts that differ between %s and %s", track, otherThan(track))
                    .hasSizeGreaterThanOrEqualTo(2);
        }
        publish();
    }

    @Test
    void aChampionBeatsItsControlsAndTheOtherTracksChampion() throws IOException {
        head(
                "Best lap, median (s)",
                "Its champion",
                "The other track's champion",
                "The other's body, with a new driver",
                "`body: middling`",
                "Random search");
        for (String track : TRACKS) {
            Setup setup = setup(track);
            Setup middling = setup.with(SettingKeys.BODY, BodyKind.MIDDLING);
            List<Double> own = laps(setup, champions(track));
            List<Double> visitors = laps(setup, champions(otherThan(track)));
            List<Double> retrained = Batch.eachSeed(
                    middling,
                    seeded -> lapWithANewDriver(
                            seeded, champions(otherThan(track)).get(seeded.get(SettingKeys.SEED) - 1)));
            List<Double> driverAlone = laps(middling, champions(middling));
            List<Double> random = laps(setup, champions(Control.RANDOM_SEARCH.appliedTo(setup)));
            row(
                    "`" + track + "`",
                    Stream.of(own, visitors, retrained, driverAlone, random)
                            .map(BodyMeasurementsTest::median)
                            .map(lap -> Double.isFinite(lap) ? format("%.2f", lap) : "no lap")
                            .toArray());

            claims.assertThat(median(visitors)).as("visitors on %s", track).isGreaterThanOrEqualTo(1.1 * median(own));
            System.out.printf(
                    "%s: the visitor is 10%% slower in %d seeds%n",
                    track,
                    IntStream.range(0, Batch.SEEDS)
                            .filter(i -> visitors.get(i) >= 1.1 * own.get(i))
                            .count());
            claimFaster(track + ", against the other's body", own, retrained);
            claimFaster(track + ", against a middling body", own, driverAlone);
            claimFaster(track + ", against random search", own, random);
        }
        publish();
    }

    /** The setup's driver evolves alone, as it does in a middling body, but in this car's. */
    private static double lapWithANewDriver(Setup setup, Genome car) {
        Task whole = setup.with(SettingKeys.BODY, BodyKind.EVOLVED).task();
        Evaluator inThatBody = offspring -> offspring.stream()
                .map(Offspring::genome)
                .map(driver -> whole.evaluate(RealGenome.of(IntStream.range(0, car.length())
                        .mapToDouble(gene -> (gene < driver.length() ? driver : car).gene(gene))
                        .toArray())))
                .toList();
        Generation generation = setup.initializer().firstGeneration(setup.scheme(), setup.random(), inThatBody);
        while (generation.number() < GENERATIONS) {
            generation = setup.scheme().breed(generation, setup.random(), new InheritingEvaluator(inThatBody));
        }
        return lap(generation.fittest());
    }

    /** {@code CarPartsTest} holds that a wall gives no speed. This holds that no champion leans on one, or finds a short cut. */
    @Test
    void aChampionsBestLapIsDrivenInFullAndDoesNotRideTheWalls() {
        for (String track : TRACKS) {
            List<BestLap> laps = champions(track).stream()
                    .map(car -> BestLap.of(setup(track), car))
                    .toList();
            System.out.printf(
                    "%s: hits in the best lap %s; within 5 cm of a wall for at most %.3f of it; at least %.3f of the centre line driven%n",
                    track,
                    laps.stream().map(BestLap::hits).toList(),
                    laps.stream().mapToDouble(BestLap::shareNearAWall).max().orElseThrow(),
                    laps.stream().mapToDouble(BestLap::shareDriven).min().orElseThrow());
            claims.assertThat(Batch.median(laps, BestLap::hits)).as(track).isZero();
            claims.assertThat(laps).as(track).allSatisfy(lap -> {
                assertThat(lap.shareNearAWall()).isLessThan(0.05);
                assertThat(lap.shareDriven()).isGreaterThan(0.85);
                assertThat(lap.allOnTheRoad()).isTrue();
            });
        }
        claims.assertAll();
    }

    /** Worked out from a car's path and the road's outline, with none of the game's own geometry. */
    private record BestLap(int hits, double shareNearAWall, double shareDriven, boolean allOnTheRoad) {
        private record Frame(Coordinate place, int lap, int hits) {}

        static BestLap of(Setup setup, Genome car) {
            List<Frame> all = new ArrayList<>();
            setup.arena().play(car, (played, chosen, taken) -> {
                RaceGame game = (RaceGame) played;
                all.add(new Frame(new Coordinate(game.x(), game.y()), game.laps(), game.wallHits()));
            });
            int finished = all.get(all.size() - 1).lap;
            List<Frame> lap = Collections.min(
                    all.stream()
                            .filter(frame -> frame.lap < finished)
                            .collect(Collectors.groupingBy(Frame::lap))
                            .values(),
                    Comparator.comparingInt(List::size));
            Track track = (Track) setup.arena().level();
            GeometryFactory shapes = new GeometryFactory();
            IntFunction<Geometry> inside = side -> shapes.createPolygon(IntStream.rangeClosed(0, track.sections())
                    .mapToObj(i -> track.gate(i).at(side))
                    .map(end -> new Coordinate(end.x(), end.y()))
                    .toArray(Coordinate[]::new));
            Geometry road = inside.apply(0).symDifference(inside.apply(1));
            Geometry walls = road.getBoundary();
            Geometry path =
                    shapes.createLineString(lap.stream().map(Frame::place).toArray(Coordinate[]::new));
            return new BestLap(
                    lap.get(lap.size() - 1).hits - lap.get(0).hits,
                    (double) lap.stream()
                                    .filter(frame -> walls.distance(shapes.createPoint(frame.place)) < 0.8)
                                    .count()
                            / lap.size(),
                    path.getLength() / track.length(),
                    road.contains(path));
        }
    }

    /** The lesson's swap, against the same runs left where they were. */
    @Test
    void afterASwapEachPopulationTakesTheOtherBody() {
        record Swap(double home, double onArrival, Individual moved, Individual stayed) {}
        Map<String, List<Swap>> from = new HashMap<>();
        for (String track : TRACKS.subList(0, 2)) {
            Setup there = setup(otherThan(track));
            from.put(track, Batch.eachSeed(setup(track), seeded -> {
                HistoryCursor before = Runs.cursor(seeded, 30);
                HistoryCursor moved = before.whatIf(
                        new Intervention.NewLevel(there.ownLevels().get(0)), Runs.ONE_THREAD);
                HistoryCursor stayed = before.next(Runs.ONE_THREAD);
                while (moved.run().number() < 60) {
                    moved = moved.next(Runs.ONE_THREAD);
                    stayed = stayed.next(Runs.ONE_THREAD);
                }
                Individual champion = before.run().champion();
                return new Swap(
                        lap(champion),
                        lap(there.task().evaluate(champion.genome())),
                        moved.run().champion(),
                        stayed.run().champion());
            }));
        }
        from.forEach((track, swaps) -> {
            List<Swap> hosts = Objects.requireNonNull(from.get(otherThan(track)));
            long beaten = IntStream.range(0, Batch.SEEDS)
                    .filter(i -> swaps.get(i).onArrival > hosts.get(i).home)
                    .count();
            double towards = track.equals("twisty") ? 1 : -1;
            long reshaped = swaps.stream()
                    .filter(swap ->
                            towards * (size(swap.moved.genome(), "engine") - size(swap.stayed.genome(), "engine")) > 0.1
                                    && towards
                                                    * (size(swap.stayed.genome(), "tyres")
                                                            - size(swap.moved.genome(), "tyres"))
                                            > 0.1)
                    .count();
            double adapted = Batch.median(swaps, swap -> lap(swap.moved));
            System.out.printf(
                    "From %s: beaten in %d seeds, reshaped in %d, and then %.2f s against the hosts' %.2f%n",
                    track, beaten, reshaped, adapted, Batch.median(hosts, Swap::home));
            claims.assertThat(beaten).isGreaterThanOrEqualTo(18);
            claims.assertThat(reshaped).isGreaterThanOrEqualTo(15);
            claims.assertThat(adapted).isLessThan(1.03 * Batch.median(hosts, Swap::home));
        });
        claims.assertAll();
    }

    @Test
    void lengthHardlyChangesALapAndEndsAnywhere() {
        for (String track : TRACKS.subList(0, 2)) {
            Function<Double, List<Double>> laps = length -> laps(
                    setup(track),
                    champions(track).stream()
                            .map(car -> car.with(List.of(new GeneChange(10, car.gene(10), length))))
                            .toList());
            List<Double> shortest = laps.apply(0.0);
            List<Double> longest = laps.apply(1.0);
            double change = median(IntStream.range(0, Batch.SEEDS)
                    .mapToObj(i -> Math.abs(longest.get(i) / shortest.get(i) - 1))
                    .toList());
            System.out.printf("%s: length changes a lap by %.5f%n", track, change);
            claims.assertThat(change).isLessThan(0.01);
            claims.assertThat(sizes(track, "length"))
                    .anyMatch(length -> length < 0.25)
                    .anyMatch(length -> length > 0.75);
        }
        claims.assertAll();
    }
}
