package genearcade.world.maze;

import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Finds a gap that shuts the car off from the exit. The car holds a disc as wide as itself, so where that disc cannot
 * pass, no driving gets through. Where it can, the car may still be too long, or turn too widely.
 */
final class NarrowGapFinder {
    private static final GeometryFactory SHAPES = new GeometryFactory();

    /** A little under the disc's, since outlines are approximate and a way that exists must not be denied. */
    private static final double RADIUS = 0.99 * MazeGame.WIDTH / 2;

    /** From the car's centre to its corner, and one more frame: it has won once that touches the exit. */
    private static final double REACH = 0.07;

    private static final double STRIDE = 0.005;

    private NarrowGapFinder() {}

    static Optional<Point> blocking(MazeLevel maze) {
        Geometry room = roomAroundStart(maze);
        if (room.isWithinDistance(line(List.of(maze.exit().at(0), maze.exit().at(1))), REACH)) {
            return Optional.empty();
        }
        // The shortest way hugs corners, from which the disc's centre keeps its radius.
        IndexedPointInAreaLocator swept = new IndexedPointInAreaLocator(room.buffer(1.25 * RADIUS));
        List<Point> way = maze.route().from(maze.start());
        for (int i = 1; i < way.size(); i++) {
            int strides = (int) (way.get(i - 1).distanceTo(way.get(i)) / STRIDE) + 1;
            for (int stride = 1; stride <= strides; stride++) {
                Point place = LineSegment2D.between(way.get(i - 1), way.get(i)).at((double) stride / strides);
                if (swept.locate(coordinate(place)) == Location.EXTERIOR) {
                    return Optional.of(place);
                }
            }
        }
        return Optional.of(way.get(way.size() - 1));
    }

    /** Everywhere that the disc's centre can get to, in the corridor or just outside its mouth, where a car may start. */
    private static Geometry roomAroundStart(MazeLevel maze) {
        Geometry mouth = line(List.of(maze.left().get(0), maze.right().get(0))).buffer(1.5 * MazeGame.LENGTH);
        Geometry walls = OverlayNGRobust.union(
                List.of(line(maze.left()).buffer(RADIUS), line(maze.right()).buffer(RADIUS)));
        Geometry floor = OverlayNGRobust.union(List.of(Route.outline(maze.left(), maze.right()), mouth));
        Geometry free = OverlayNGRobust.overlay(floor, walls, OverlayNG.DIFFERENCE);
        Geometry start = SHAPES.createPoint(coordinate(maze.start()));
        return IntStream.range(0, free.getNumGeometries())
                .mapToObj(free::getGeometryN)
                .min(Comparator.comparingDouble(start::distance))
                .orElseThrow();
    }

    private static LineString line(List<Point> points) {
        return SHAPES.createLineString(
                points.stream().map(NarrowGapFinder::coordinate).toArray(Coordinate[]::new));
    }

    private static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }
}
