package genearcade.world.race;

import genearcade.world.InvalidLevel;
import genearcade.world.Level;
import genearcade.world.Niches;
import genearcade.world.StyleNiches;
import genearcade.world.World;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.LineSegment;

/**
 * A closed road, cut by gates into four-sided sections. A car and its rays go from section to section,
 * so they meet only the walls of their own stretch, even where the track crosses itself on a bridge.
 */
public final class Track implements Level<RaceGame> {
    public static final int MAX_STATIONS = 20_000;

    private static final double MAX_LENGTH = 30_000;
    private static final double NARROWEST_ROAD = 2;
    private static final double WIDEST_SIDE = 100;
    /** The frame limit gives a car at this speed, in m/s, time for all its laps. */
    private static final double CRAWL = 8;

    private final List<TrackPoint> stations;
    private final LineSegment2D[] gates;
    private final Rays rays;
    private final Section[] sections;
    private final double[] distances;

    public Track(List<TrackPoint> stations) {
        int count = stations.size();
        if (count < 3) {
            throw new InvalidLevel("refusal.track.few", count);
        }
        this.stations = List.copyOf(stations);
        distances = new double[count + 1];
        for (int i = 0; i < count; i++) {
            TrackPoint station = stations.get(i);
            if (Math.min(station.left(), station.right()) < 0
                    || station.left() + station.right() < NARROWEST_ROAD
                    || Math.max(station.left(), station.right()) > WIDEST_SIDE) {
                throw new InvalidLevel("refusal.track.width", i + 1);
            }
            double stride =
                    station.centre().distanceTo(stations.get((i + 1) % count).centre());
            if (stride == 0) {
                throw new InvalidLevel("refusal.track.same", i + 1);
            }
            distances[i + 1] = distances[i] + stride;
        }
        if (distances[count] > MAX_LENGTH) {
            throw new InvalidLevel("refusal.track.long");
        }
        gates = Gates.across(stations);
        LineSegment2D[] leftWalls = new LineSegment2D[count];
        LineSegment2D[] rightWalls = new LineSegment2D[count];
        for (int i = 0; i < count; i++) {
            leftWalls[i] = LineSegment2D.between(gates[i].at(0), gate(i + 1).at(0));
            rightWalls[i] = new LineSegment2D(
                    gates[i].x2(), gates[i].y2(), gate(i + 1).x2(), gate(i + 1).y2());
        }
        rays = new Rays(gates, distances[count]);
        sections = IntStream.range(0, count)
                .mapToObj(section -> new Section(
                        section,
                        gates[section],
                        gate(section + 1),
                        new NearbyWalls(
                                gates[section],
                                gate(section + 1),
                                sectionsInReach(section)
                                        .boxed()
                                        .flatMap(i -> Stream.of(leftWalls[i], rightWalls[i]))
                                        .toArray(LineSegment2D[]::new)),
                        distances[section],
                        distances[section + 1] - distances[section]))
                .toArray(Section[]::new);
    }

    private IntStream sectionsInReach(int section) {
        int first = section - 1;
        int last = section + 1;
        while (last - first + 1 < sections() && withinReach(gate(first), gate(section))) {
            first--;
        }
        while (last - first + 1 < sections() && withinReach(gate(last + 1), gate(section + 1))) {
            last++;
        }
        return IntStream.rangeClosed(first, last).map(this::wrap);
    }

    private static boolean withinReach(LineSegment2D a, LineSegment2D b) {
        return new LineSegment(a.x1(), a.y1(), a.x2(), a.y2()).distance(new LineSegment(b.x1(), b.y1(), b.x2(), b.y2()))
                < RaceGame.RADIUS;
    }

    public List<TrackPoint> stations() {
        return stations;
    }

    public int sections() {
        return gates.length;
    }

    /** The gate at which a section starts. Sections are counted on through later laps, and back through earlier ones. */
    public LineSegment2D gate(int section) {
        return gates[wrap(section)];
    }

    public Point centre(int section) {
        return stations.get(wrap(section)).centre();
    }

    /** On the centre line, or in the middle of the road where that line runs too near a wall for the car. */
    Point start() {
        TrackPoint first = stations.get(0);
        return Math.min(first.left(), first.right()) < NARROWEST_ROAD / 2
                ? gates[0].at(0.5)
                : gates[0].nearestTo(first.centre().x(), first.centre().y());
    }

    /** One lap, along the centre line. */
    public double length() {
        return distances[sections()];
    }

    /** Counted as for {@link #gate}. */
    Section section(int section) {
        return sections[wrap(section)];
    }

    /** How far a ray with the unit direction (dx, dy) goes from a place in a section of the first lap before it meets a wall. */
    double rayDistance(int section, double x, double y, double dx, double dy) {
        return rays.distance(section, x, y, dx, dy);
    }

    private int wrap(int section) {
        // A race has few laps, and counting them off is quicker than dividing.
        int wrapped = section;
        while (wrapped >= gates.length) {
            wrapped -= gates.length;
        }
        while (wrapped < 0) {
            wrapped += gates.length;
        }
        return wrapped;
    }

    @Override
    public World<RaceGame> world() {
        return new Race();
    }

    @Override
    public RaceGame newGame() {
        return new RaceGame(this);
    }

    @Override
    public int frameLimit() {
        return (int) Math.ceil(RaceGame.MOST_LAPS * length() / CRAWL) * RaceGame.STEPS_PER_SECOND;
    }

    /** The start line lies about five metres further on. */
    @Override
    public Track withStartMoved() {
        List<TrackPoint> moved = new ArrayList<>(stations);
        Collections.rotate(moved, -(int) Math.max(1, Math.round(5 * sections() / length())));
        return new Track(moved);
    }

    @Override
    public Niches<RaceGame> niches() {
        return new StyleNiches<>(
                new StyleNiches.Axis<>("wall-hits", List.of(3.0, 6.0, 10.0, 15.0, 20.0), RaceGame::hitsALap),
                new StyleNiches.Axis<>("steering", List.of(20.0, 40.0, 60.0, 80.0), RaceGame::percentSteering));
    }
}
