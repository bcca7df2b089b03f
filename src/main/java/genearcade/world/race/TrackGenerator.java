package genearcade.world.race;

import genearcade.world.LevelRandom;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Makes a closed track of straights and bends: corners are set around a middle, and each is rounded off. A number
 * must give the same track in every release.
 */
final class TrackGenerator {
    /** In metres, as are the others. */
    private static final double BETWEEN_STATIONS = 4;

    private static final double TIGHTEST = 9;
    private static final double CLEARANCE = 16;

    /** Stations further apart than this many belong to different stretches of road. */
    private static final int SAME_STRETCH = 8;

    /** A turn of less, in radians, does not count as a bend. */
    private static final double BEND = 0.4;

    private TrackGenerator() {}

    static Track generate(int number) {
        LevelRandom random = new LevelRandom(number);
        List<Point> line = List.of();
        while (line.isEmpty() || !keepsClear(line)) {
            line = evenlySpaced(rounded(corners(random), random));
        }
        double side = random.whole(40, 65) / 10.0;
        return new Track(
                line.stream().map(centre -> new TrackPoint(centre, side, side)).toList());
    }

    private static List<Point> corners(LevelRandom random) {
        int count = random.whole(6, 10);
        int direction = random.side();
        double size = random.between(60, 100);
        double stretch = random.between(1, 1.7);
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double angle = direction * 2 * Math.PI * (i + random.between(-0.3, 0.3)) / count;
            double reach = size * random.between(0.3, 1);
            corners.add(new Point(stretch * reach * StrictMath.cos(angle), reach * StrictMath.sin(angle)));
        }
        return corners;
    }

    /** From the middle of the first straight. Empty if a corner is too tight, or the bends all go one way. */
    private static List<Point> rounded(List<Point> corners, LevelRandom random) {
        int count = corners.size();
        List<Point> line = new ArrayList<>(List.of(
                LineSegment2D.between(corners.get(count - 1), corners.get(0)).at(0.5)));
        DoubleSummaryStatistics turns = new DoubleSummaryStatistics();
        for (int i = 0; i < count; i++) {
            Point before = corners.get((i + count - 1) % count);
            Point corner = corners.get(i);
            Point after = corners.get((i + 1) % count);
            double heading = heading(before, corner);
            double turn = StrictMath.IEEEremainder(heading(corner, after) - heading, 2 * Math.PI);
            double cutPerRadius = StrictMath.tan(Math.abs(turn) / 2);
            double room = 0.45 * Math.min(corner.distanceTo(before), corner.distanceTo(after));
            double radius = Math.min(random.between(TIGHTEST, 40), room / cutPerRadius);
            if (radius < TIGHTEST) {
                return List.of();
            }
            turns.accept(turn);
            double square = Math.copySign(Math.PI / 2, turn);
            Point pivot = moved(moved(corner, heading, -radius * cutPerRadius), heading + square, radius);
            int pieces = 1 + (int) (radius * Math.abs(turn));
            for (int piece = 0; piece <= pieces; piece++) {
                line.add(moved(pivot, heading - square + turn * piece / pieces, radius));
            }
        }
        line.add(line.get(0));
        return turns.getMin() < -BEND && turns.getMax() > BEND ? line : List.of();
    }

    /** To a centimetre, so that the level's file is short. */
    private static List<Point> evenlySpaced(List<Point> loop) {
        double[] along = new double[Math.max(1, loop.size())];
        for (int i = 1; i < loop.size(); i++) {
            along[i] = along[i - 1] + loop.get(i - 1).distanceTo(loop.get(i));
        }
        double length = along[along.length - 1];
        int count = (int) (length / BETWEEN_STATIONS);
        List<Point> stations = new ArrayList<>();
        int next = 1;
        for (int station = 0; station < count; station++) {
            double distance = length * station / count;
            while (along[next] <= distance) {
                next++;
            }
            Point at = LineSegment2D.between(loop.get(next - 1), loop.get(next))
                    .at((distance - along[next - 1]) / (along[next] - along[next - 1]));
            stations.add(new Point(Math.round(100 * at.x()) / 100.0, Math.round(100 * at.y()) / 100.0));
        }
        return stations;
    }

    private static boolean keepsClear(List<Point> line) {
        for (int i = 0; i < line.size(); i++) {
            for (int j = i + SAME_STRETCH; j < Math.min(line.size(), line.size() + i - SAME_STRETCH); j++) {
                if (line.get(i).distanceTo(line.get(j)) < CLEARANCE) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double heading(Point from, Point to) {
        return StrictMath.atan2(to.y() - from.y(), to.x() - from.x());
    }

    private static Point moved(Point from, double heading, double distance) {
        return new Point(from.x() + distance * StrictMath.cos(heading), from.y() + distance * StrictMath.sin(heading));
    }
}
