package genearcade.world.race;

import genearcade.world.Fact;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One car's race. It retires after a lap that does not beat its best, after five laps, or when it gets no further. */
public final class RaceGame implements Game {
    static final int STEPS_PER_SECOND = 60;
    static final int MOST_LAPS = 5;
    static final double RADIUS = 0.75;

    private static final int PATIENCE = 5 * STEPS_PER_SECOND;

    /** A network never holds the wheel quite straight. */
    private static final double SLIGHTEST_STEERING = 0.05;

    private final Track track;
    private final int frameLimit;
    private final Optional<CarBody> body;
    private final Car car;
    private int frames;
    private int progressFrame;
    private double distance;
    private double furthest;
    private int laps;
    private int steeringFrames;
    private double lapStart;
    private double bestLap = Double.NaN;
    private boolean retired;

    RaceGame(Track track) {
        this(track, Optional.empty());
    }

    RaceGame(Track track, Optional<CarBody> body) {
        this.body = body;
        this.track = track;
        frameLimit = track.frameLimit();
        car = new Car(track, body.map(Handling::of).orElse(Handling.USUAL));
    }

    private RaceGame(RaceGame other) {
        track = other.track;
        frameLimit = other.frameLimit;
        body = other.body;
        car = new Car(other.car);
        frames = other.frames;
        progressFrame = other.progressFrame;
        distance = other.distance;
        furthest = other.furthest;
        laps = other.laps;
        steeringFrames = other.steeringFrames;
        lapStart = other.lapStart;
        bestLap = other.bestLap;
        retired = other.retired;
    }

    @Override
    public void step(double steering) {
        double before = distance;
        car.drive(steering);
        steeringFrames += Math.abs(steering) >= SLIGHTEST_STEERING ? 1 : 0;
        distance = car.distanceAlong();
        double line = (laps + 1) * track.length();
        if (distance >= line) {
            finishLap((frames + (line - before) / (distance - before)) / STEPS_PER_SECOND);
        }
        frames++;
        if (distance > furthest) {
            furthest = distance;
            progressFrame = frames;
        }
        retired |= frames - progressFrame >= PATIENCE || frames >= frameLimit;
    }

    private void finishLap(double now) {
        double lap = now - lapStart;
        boolean better = laps == 0 || lap < bestLap;
        if (better) {
            bestLap = lap;
        }
        lapStart = now;
        laps++;
        retired = !better || laps == MOST_LAPS;
    }

    /** How far the wall is in a direction, given by its cosine and sine relative to the car's heading. */
    double room(double along, double across) {
        double cos = car.cos;
        double sin = car.sin;
        return track.rayDistance(
                car.road.index(), car.x, car.y, cos * along - sin * across, sin * along + cos * across);
    }

    public int wallHits() {
        return car.wallHits;
    }

    /** For a car that finished no lap, at the rate of the part that it drove. */
    double hitsALap() {
        return car.wallHits / (laps > 0 ? laps : Math.max(0.01, progress()));
    }

    double percentSteering() {
        return 100.0 * steeringFrames / Math.max(1, frames);
    }

    double furthest() {
        return furthest;
    }

    double driven() {
        return car.driven;
    }

    double topSpeed() {
        return car.topSpeed;
    }

    double spins() {
        return Math.abs(car.turned) / (2 * Math.PI);
    }

    double bestLapSpeed() {
        return track.length() / bestLap;
    }

    /** Empty for the usual car. */
    public Optional<CarBody> body() {
        return body;
    }

    public double x() {
        return car.x;
    }

    public double y() {
        return car.y;
    }

    public double heading() {
        return car.heading;
    }

    public double speed() {
        return car.speed();
    }

    public int laps() {
        return laps;
    }

    @Override
    public boolean over() {
        return retired;
    }

    @Override
    public Outcome outcome() {
        return laps > 0 ? Outcome.SOLVED : Outcome.TIMEOUT;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int progressFrame() {
        return progressFrame;
    }

    @Override
    public double progress() {
        return Math.min(1, furthest / track.length());
    }

    @Override
    public double measure() {
        return bestLap;
    }

    @Override
    public List<Fact> facts() {
        return List.of(
                new Fact("bestLap", laps > 0 ? bestLap : null),
                new Fact("laps", laps),
                new Fact("wallHits", car.wallHits));
    }

    @Override
    public List<Fact> bodyParts() {
        List<Double> sizes = body.map(CarBody::sizes).orElse(List.of());
        return IntStream.range(0, sizes.size())
                .mapToObj(part -> new Fact(CarBody.PARTS.get(part), sizes.get(part)))
                .toList();
    }

    @Override
    public RaceGame copy() {
        return new RaceGame(this);
    }
}
