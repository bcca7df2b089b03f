package genearcade.ui.picture.timelapse;

import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Individual;
import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.WholeLevelArt;
import genearcade.ui.picture.stage.WorldPainter;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.Outcome;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * The way that one game went, thinned to what can be seen.
 *
 * @param episode what playing it for this picture gave, which is what the run scored
 * @param tail whether it is only the last part of the way
 * @param crashed whether it ended by failing, and not by solving the level or running out of time
 */
public record Trail(Individual individual, Episode episode, List<Point> points, boolean tail, boolean crashed) {
    /** The game up to a frame or, with none, to its end. The {@code best} has a longer tail, in a world that draws tails. */
    static <P> Trail of(
            RecordedGame<P> recording,
            OptionalInt upTo,
            boolean best,
            WorldPainter<?, P> painter,
            WholeLevelArt<?, P> art) {
        int last = recording.until(upTo);
        int first = Math.max(0, last - art.tailFrames(best).orElse(last));
        List<Point> places = recording.poses().subList(first, last + 1).stream()
                .map(painter::place)
                .toList();
        return new Trail(
                recording.individual(),
                recording.result().episode(),
                thinned(places, art.detail()),
                first > 0,
                recording.result().outcome() == Outcome.FAILED);
    }

    private static List<Point> thinned(List<Point> places, double detail) {
        Coordinate[] all = places.stream()
                .map(place -> new Coordinate(place.x(), place.y()))
                .toArray(Coordinate[]::new);
        return all.length < 3
                ? places
                : Stream.of(DouglasPeuckerSimplifier.simplify(new GeometryFactory().createLineString(all), detail)
                                .getCoordinates())
                        .map(kept -> new Point(kept.x, kept.y))
                        .toList();
    }

    /** Equal trails are drawn once. */
    static void paintAll(Pen pen, WholeLevelArt.Strip strip, List<Trail> trails, Color color, double width) {
        pen.paths(
                color,
                width,
                trails.stream()
                        .map(Trail::points)
                        .distinct()
                        .flatMap(line -> within(line, strip).stream())
                        .toList());
    }

    /** A tail fades out behind, which says that the game did not start there. */
    void paint(Pen pen, WholeLevelArt.Strip strip, Color color, double width) {
        if (!tail) {
            pen.paths(color, width, within(points, strip));
            return;
        }
        for (int end = 2; end <= points.size(); end++) {
            double recent = (double) end / points.size();
            pen.paths(color.deriveColor(0, 1, 1, recent * recent), width, within(points.subList(end - 2, end), strip));
        }
    }

    /** A cross at the end of each that crashed, and a dot at the others'. There is one mark for each few units, or the common places to fail turn into a blot. */
    static void markEnds(Pen pen, WholeLevelArt<?, ?> art, WholeLevelArt.Strip strip, List<Trail> trails, Color dot) {
        Set<Point> marked = new HashSet<>();
        for (Trail trail : trails) {
            Point at = strip.at(trail.crashed ? art.lostAt(trail.end()) : trail.end());
            if (strip.holds(trail.end()) && marked.add(new Point(Math.rint(at.x() / 6), Math.rint(at.y() / 6)))) {
                if (trail.crashed) {
                    pen.cross(at.x(), at.y(), 3.5, pen.color(Ink.DANGER), 2);
                } else {
                    pen.disc(at.x(), at.y(), 3.5, dot);
                }
            }
        }
    }

    public Point end() {
        return points.get(points.size() - 1);
    }

    /** The parts of a line that lie in a strip, each as x, y, x, y and so on. One that leaves the strip is cut at its edge. */
    private static List<double[]> within(List<Point> line, WholeLevelArt.Strip strip) {
        List<double[]> parts = new ArrayList<>();
        List<Point> part = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point to = line.get(i);
            if (Math.max(from.x(), to.x()) >= strip.from() && Math.min(from.x(), to.x()) < strip.to()) {
                if (part.isEmpty()) {
                    part.add(strip.at(cut(from, to, strip)));
                }
                part.add(strip.at(cut(to, from, strip)));
            }
            if (!part.isEmpty() && (i == line.size() - 1 || !strip.holds(to))) {
                parts.add(part.stream()
                        .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y()))
                        .toArray());
                part.clear();
            }
        }
        return parts;
    }

    private static Point cut(Point end, Point other, WholeLevelArt.Strip strip) {
        double x = Easing.clamp(end.x(), strip.from(), strip.to());
        return x == end.x() ? end : new Point(x, Easing.mix(end.y(), other.y(), (x - end.x()) / (other.x() - end.x())));
    }
}
