package genearcade.world.maze;

import genearcade.world.InvalidLevel;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/**
 * How far any place in the corridor is from the exit, going round the walls. The shortest way bends
 * only at corners, so each corner's distance is found once, and a place adds the way to one it can see.
 */
final class Route {
    /** Less than half the car's width across, so a car and its cell's centre are on one side of every wall. */
    private static final double CELL = 0.02;

    private static final double CORNER_CLEARANCE = 0.002;
    private static final Bend NOWHERE = new Bend(new Point(0, 0), Double.POSITIVE_INFINITY, null);

    private record Bend(
            Point point, double toExit, @Nullable Bend next) {
        double from(double x, double y) {
            return point.distanceTo(x, y) + toExit;
        }
    }

    private final Walls walls;
    private final LineSegment2D exit;
    private final IndexedPointInAreaLocator corridor;
    private final Envelope bounds;
    private final int columns;
    private final List<Bend> corners = new ArrayList<>();
    /** Filled as cars arrive. An entry depends only on its cell, so the order of arrival changes nothing. */
    private final AtomicReferenceArray<@Nullable Bend> nextByCell;

    private final double length;

    Route(List<Point> left, List<Point> right, Walls walls, LineSegment2D exit, Point start) {
        this.walls = walls;
        this.exit = exit;
        Polygon outline = outline(left, right);
        corridor = new IndexedPointInAreaLocator(outline);
        bounds = outline.getEnvelopeInternal();
        columns = (int) (bounds.getWidth() / CELL) + 1;
        nextByCell = new AtomicReferenceArray<>(columns * ((int) (bounds.getHeight() / CELL) + 1));
        measureCorners(outline);
        length = nextFrom(start).from(start.x(), start.y());

        Point mouth = LineSegment2D.between(left.get(0), right.get(0)).nearestTo(start.x(), start.y());
        if (!inside(start) && mouth.distanceTo(start) > MazeGame.LENGTH) {
            throw new InvalidLevel("refusal.maze.outside");
        }
        if (Double.isInfinite(length)) {
            throw new InvalidLevel("refusal.maze.no-way");
        }
        if (length < MazeGame.LENGTH) {
            throw new InvalidLevel("refusal.maze.at-exit");
        }
    }

    /** From 0 at the start, or anywhere further from the exit, to 1 at the exit. */
    double shareCovered(double x, double y) {
        if (!bounds.contains(x, y)) {
            return 0;
        }
        int column = (int) ((x - bounds.getMinX()) / CELL);
        int row = (int) ((y - bounds.getMinY()) / CELL);
        Bend next = nextByCell.get(row * columns + column);
        if (next == null) {
            Point centre = new Point(bounds.getMinX() + (column + 0.5) * CELL, bounds.getMinY() + (row + 0.5) * CELL);
            next = inside(centre) ? nextFrom(centre) : NOWHERE;
            nextByCell.set(row * columns + column, next);
        }
        return Math.max(0, 1 - next.from(x, y) / length);
    }

    /** The shortest way from a place to the exit, for something with no width. */
    List<Point> from(Point place) {
        List<Point> way = new ArrayList<>(List.of(place));
        for (Bend bend = nextFrom(place); bend != null; bend = bend.next) {
            way.add(bend.point);
        }
        return way;
    }

    private boolean inside(Point point) {
        return corridor.locate(new Coordinate(point.x(), point.y())) != Location.EXTERIOR;
    }

    private Bend nextFrom(Point place) {
        Bend best = exitSeenFrom(place);
        for (Bend corner : corners) {
            if (corner.from(place.x(), place.y()) < best.from(place.x(), place.y())
                    && !walls.separate(place, corner.point)) {
                best = corner;
            }
        }
        return best;
    }

    private Bend exitSeenFrom(Point place) {
        // Aimed just inside the exit's ends, which are also the ends of the walls.
        Point nearest = exit.at(Math.max(0.01, Math.min(0.99, exit.nearestShare(place.x(), place.y()))));
        return walls.separate(place, nearest) ? NOWHERE : new Bend(nearest, 0, null);
    }

    /** Dijkstra's algorithm, outward from the exit. */
    private void measureCorners(Polygon outline) {
        BufferParameters sharp = new BufferParameters();
        sharp.setJoinStyle(BufferParameters.JOIN_MITRE);
        List<Bend> open = new ArrayList<>();
        for (Coordinate corner :
                BufferOp.bufferOp(outline, -CORNER_CLEARANCE, sharp).getCoordinates()) {
            Point point = new Point(corner.x, corner.y);
            Bend seen = exitSeenFrom(point);
            open.add(new Bend(point, seen.from(corner.x, corner.y), seen));
        }
        while (!open.isEmpty()) {
            Bend nearest = Collections.min(open, Comparator.comparingDouble(Bend::toExit));
            open.remove(nearest);
            corners.add(nearest);
            open.replaceAll(other -> {
                double via = nearest.from(other.point.x(), other.point.y());
                return via < other.toExit && !walls.separate(other.point, nearest.point)
                        ? new Bend(other.point, via, nearest)
                        : other;
            });
        }
    }

    static Polygon outline(List<Point> left, List<Point> right) {
        CoordinateList ring = new CoordinateList();
        left.forEach(point -> ring.add(new Coordinate(point.x(), point.y()), false));
        for (int i = right.size() - 1; i >= 0; i--) {
            ring.add(new Coordinate(right.get(i).x(), right.get(i).y()), false);
        }
        ring.closeRing();
        if (ring.size() < 4) {
            throw new InvalidLevel("refusal.maze.no-corridor");
        }
        Polygon outline = new GeometryFactory().createPolygon(ring.toCoordinateArray());
        TopologyValidationError fault = new IsValidOp(outline).getValidationError();
        if (fault != null) {
            throw new InvalidLevel(
                    "refusal.maze.crossing",
                    String.format(Locale.ROOT, "(%.3f, %.3f)", fault.getCoordinate().x, fault.getCoordinate().y));
        }
        return outline;
    }
}
