package genearcade.world.maze;

import genearcade.world.LevelRandom;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes one winding corridor of arcs and straights, whose width changes along each of them. A number must give the
 * same maze in every release.
 */
final class CorridorGenerator {
    private static final double NARROWEST = 0.17;
    private static final double WIDEST = 0.27;

    /** The most that the corridor turns between two points of a wall, in radians. */
    private static final double TURN_A_POINT = 0.35;

    /** Parts of the centre line that are further than {@code SAME_STRETCH} along it stay this far apart. */
    private static final double CLEARANCE = 0.36;

    private static final double SAME_STRETCH = 0.7;

    /** A place on the centre line, and how far along that line it is. */
    private record Station(Point centre, double heading, double width, double along) {
        /** To a thousandth, so that the level's file is short. */
        Point wall(int side) {
            return new Point(
                    Math.round(1_000 * (centre.x() - side * width / 2 * StrictMath.sin(heading))) / 1_000.0,
                    Math.round(1_000 * (centre.y() + side * width / 2 * StrictMath.cos(heading))) / 1_000.0);
        }
    }

    private final LevelRandom random;
    private final List<Station> stations = new ArrayList<>();

    private CorridorGenerator(LevelRandom random, int bends) {
        this.random = random;
        stations.add(new Station(new Point(0, 0), 0, random.between(NARROWEST, WIDEST), 0));
        straight(random.between(0.25, 0.5));
        for (int bend = 0; bend < bends; bend++) {
            arc(random.side() * random.between(0.6, 2.8), random.between(0.22, 0.47));
            if (bend == bends - 1 || random.chance(0.6)) {
                straight(random.between(0.1, 0.6));
            }
        }
    }

    static MazeLevel generate(int number) {
        LevelRandom random = new LevelRandom(number);
        int bends = random.whole(6, 8);
        CorridorGenerator corridor = new CorridorGenerator(random, bends);
        while (!corridor.bendsBothWays() || !corridor.keepsClear()) {
            corridor = new CorridorGenerator(random, bends);
        }
        return new MazeLevel(corridor.wall(1), corridor.wall(-1), new Point(0.1, 0), random.whole(-10, 10) / 100.0);
    }

    private void straight(double length) {
        extend(length, 0, random.between(NARROWEST, WIDEST));
    }

    private void arc(double turn, double radius) {
        int pieces = (int) Math.ceil(Math.abs(turn) / TURN_A_POINT);
        double from = last().width;
        double to = random.between(NARROWEST, WIDEST);
        double chord = 2 * radius * StrictMath.sin(Math.abs(turn) / pieces / 2);
        for (int piece = 1; piece <= pieces; piece++) {
            extend(chord, turn / pieces, from + (to - from) * piece / pieces);
        }
    }

    private void extend(double length, double turn, double width) {
        Station from = last();
        double direction = from.heading + turn / 2;
        Point centre = new Point(
                from.centre.x() + length * StrictMath.cos(direction),
                from.centre.y() + length * StrictMath.sin(direction));
        stations.add(new Station(centre, from.heading + turn, width, from.along + length));
    }

    private Station last() {
        return stations.get(stations.size() - 1);
    }

    private boolean bendsBothWays() {
        DoubleSummaryStatistics turns = IntStream.range(1, stations.size())
                .mapToDouble(i -> stations.get(i).heading - stations.get(i - 1).heading)
                .summaryStatistics();
        return turns.getMin() < 0 && turns.getMax() > 0;
    }

    /** Of itself, and of the limit on coordinates. Two pieces that cross have an end within the clearance. */
    private boolean keepsClear() {
        for (int i = 1; i < stations.size(); i++) {
            Station from = stations.get(i - 1);
            Station to = stations.get(i);
            LineSegment2D piece = LineSegment2D.between(from.centre, to.centre);
            for (Station other : stations) {
                if ((other.along < from.along - SAME_STRETCH || other.along > to.along + SAME_STRETCH)
                        && piece.nearestTo(other.centre.x(), other.centre.y()).distanceTo(other.centre) < CLEARANCE) {
                    return false;
                }
            }
        }
        return stations.stream().allMatch(at -> at.centre.distanceTo(0, 0) < MazeLevel.MAX_COORDINATE - WIDEST);
    }

    /** Both walls begin at one point, which closes the corridor behind the car. */
    private List<Point> wall(int side) {
        return Stream.concat(Stream.of(new Point(0, 0)), stations.stream().map(station -> station.wall(side)))
                .toList();
    }
}
