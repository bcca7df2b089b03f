package genearcade.files.worksheet;

import genearcade.evaluation.GameResult;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import genearcade.world.Outcome;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeGame;
import genearcade.world.maze.MazeLevel;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A worksheet's pictures, as SVG. */
final class LineDrawings {

    private static final double MARGIN = 0.02;
    private static final int TICKS = 20;

    private LineDrawings() {}

    /** The maze and the way that the car really drove, with a cross where it crashed. */
    static void path(Element parent, Setup setup, Individual car) {
        MazeLevel maze = (MazeLevel) setup.arena().level();
        List<Point> walls =
                Stream.concat(maze.left().stream(), maze.right().stream()).toList();
        DoubleSummaryStatistics x = walls.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics y = walls.stream().mapToDouble(Point::y).summaryStatistics();
        double width = x.getMax() - x.getMin() + 2 * MARGIN;
        double height = y.getMax() - y.getMin() + 2 * MARGIN;
        double pen = Math.max(width, 1.9 * height) / 170;
        Element svg = parent.appendElement("svg")
                .addClass("path")
                .attr("viewBox", numbers(x.getMin() - MARGIN, -y.getMax() - MARGIN, width, height));
        List<Point> way = new ArrayList<>(List.of(maze.start()));
        GameResult result = setup.arena()
                .play(
                        car.genome(),
                        (game, chosen, taken) -> way.add(new Point(((MazeGame) game).x(), ((MazeGame) game).y())));
        line(svg, maze.left(), pen);
        line(svg, maze.right(), pen);
        line(svg, way, 2.5 * pen);
        if (result.outcome() == Outcome.FAILED) {
            Point end = way.get(way.size() - 1);
            for (double side : new double[] {-4 * pen, 4 * pen}) {
                line(
                        svg,
                        List.of(
                                new Point(end.x() - side, end.y() - 4 * pen),
                                new Point(end.x() + side, end.y() + 4 * pen)),
                        1.5 * pen);
            }
        }
    }

    /** A wheel with no slices yet, and a scale in per cent from the top, clockwise. */
    static void emptyWheel(Element parent) {
        Element svg = parent.appendElement("svg").addClass("wheel").attr("viewBox", "-73 -71 146 142");
        svg.appendElement("circle").attr("r", "52");
        svg.appendElement("circle").attr("r", "1");
        line(svg, List.of(onWheel(0, 0), onWheel(0, 52)), 1);
        for (int tick = 0; tick < TICKS; tick++) {
            line(svg, List.of(onWheel(tick, 48), onWheel(tick, 52)), 1);
            if (tick % 2 == 0) {
                Point label = onWheel(tick, 63);
                svg.appendElement("text")
                        .attr("x", numbers(label.x()))
                        .attr("y", numbers(3.5 - label.y()))
                        .attr("font-size", "10")
                        .text(Integer.toString(100 * tick / TICKS));
            }
        }
    }

    private static Point onWheel(int tick, double radius) {
        double angle = 2 * Math.PI * tick / TICKS;
        return new Point(radius * StrictMath.sin(angle), radius * StrictMath.cos(angle));
    }

    /** A level's y points up, and a picture's down. */
    private static void line(Element svg, List<Point> points, double width) {
        svg.appendElement("polyline")
                .attr(
                        "points",
                        points.stream()
                                .map(point -> numbers(point.x(), -point.y()))
                                .collect(Collectors.joining(" ")))
                .attr("stroke-width", numbers(width));
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.3f", value))
                .collect(Collectors.joining(" "));
    }
}
