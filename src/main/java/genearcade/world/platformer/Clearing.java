package genearcade.world.platformer;

import static genearcade.world.platformer.PlatformerLevel.TILE;

import java.util.Arrays;

/**
 * A rectangle of empty squares, in pixels, with something to stand on all along its floor. A body that stays inside
 * one need not look at any tile. Its top is infinite under the open sky, and its floor over a pit.
 */
record Clearing(double left, double right, double top, double floor) {
    static final Clearing NONE = new Clearing(0, 0, 0, 0);

    /** For each square of the level, column by column. Neighbouring columns with the same top and floor share theirs. */
    static Clearing[] of(PlatformerLevel level) {
        Clearing[] all = new Clearing[level.columns() * level.rows()];
        for (int i = 0; i < all.length; i++) {
            if (all[i] == null) {
                fill(all, level, i / level.rows(), i % level.rows());
            }
        }
        return all;
    }

    private static void fill(Clearing[] all, PlatformerLevel level, int column, int top) {
        int floor = floorUnder(level, column, top);
        if (floor == top) {
            all[column * level.rows() + top] = NONE;
            return;
        }
        int end = column + 1;
        while (floorUnder(level, end, top) == floor && (top == 0 || level.tile(end, top - 1) != Tile.EMPTY)) {
            end++;
        }
        Clearing clearing = new Clearing(
                column * TILE,
                end * TILE,
                top == 0 ? Double.NEGATIVE_INFINITY : top * TILE,
                floor == level.rows() ? Double.POSITIVE_INFINITY : floor * TILE);
        for (int each = column; each < end; each++) {
            Arrays.fill(all, each * level.rows() + top, each * level.rows() + floor, clearing);
        }
    }

    private static int floorUnder(PlatformerLevel level, int column, int from) {
        int row = from;
        while (row < level.rows() && level.tile(column, row) == Tile.EMPTY) {
            row++;
        }
        return row;
    }

    boolean spans(double x, double halfWidth) {
        return x - halfWidth >= left && x + halfWidth <= right;
    }
}
