package genearcade.world;

import genearcade.world.geometry.Point;
import java.util.function.Function;

/**
 * Niches by where a game ended: squares laid over the level itself.
 *
 * @param corner the top left of the first square, in the world's units
 * @param yUp whether the world's y points up
 */
public record PlaceNiches<G extends Game>(
        Point corner, double side, boolean yUp, int columns, int rows, int capacity, Function<G, Point> place)
        implements Niches<G> {
    @Override
    public int of(G game) {
        Point end = place.apply(game);
        return square((end.y() - corner.y()) * (yUp ? -1 : 1), rows) * columns + square(end.x() - corner.x(), columns);
    }

    private int square(double offset, int count) {
        return Math.max(0, Math.min(count - 1, (int) (offset / side)));
    }

    public Point centre(int niche) {
        int row = niche / columns;
        return new Point(corner.x() + (niche % columns + 0.5) * side, corner.y() + (row + 0.5) * (yUp ? -side : side));
    }
}
