package genearcade.world.maze;

import genearcade.world.geometry.Point;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** A grid of {@link WallCell}s over a much-driven maze. Each is made when a car first gets there. */
final class WallIndex {
    private final Walls walls;
    private final double left;
    private final double bottom;
    private final int columns;
    private final int rows;
    private final @Nullable WallCell[] cells;

    WallIndex(Walls walls) {
        this.walls = walls;
        Envelope bounds = walls.bounds(0, walls.segments.length);
        left = bounds.getMinX();
        bottom = bounds.getMinY();
        columns = (int) (bounds.getWidth() / WallCell.SIDE) + 1;
        rows = (int) (bounds.getHeight() / WallCell.SIDE) + 1;
        cells = new WallCell[columns * rows];
    }

    Surroundings around(double x, double y) {
        int column = (int) ((x - left) * (1 / WallCell.SIDE));
        int row = (int) ((y - bottom) * (1 / WallCell.SIDE));
        if (x < left || y < bottom || column >= columns || row >= rows) {
            return walls;
        }
        WallCell cell = cells[row * columns + column];
        if (cell == null) {
            cell = new WallCell(
                    walls.segments,
                    new Point(left + (column + 0.5) * WallCell.SIDE, bottom + (row + 0.5) * WallCell.SIDE));
            cells[row * columns + column] = cell;
        }
        return cell;
    }
}
