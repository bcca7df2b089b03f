package genearcade.world.platformer;

/**
 * For each square of a level, which of the three by three squares around it are solid and which can be stood on.
 * A body touches several squares at once, and one look here answers for them all.
 */
final class TileMasks {
    static final int ABOVE = 1 << 1;
    static final int CENTRE = 1 << 4;
    static final int RIGHT = 1 << 5;
    static final int BELOW = 1 << 7;

    private static final int SQUARES = 9;

    /** From this far outside the level on, every square has the same around it. */
    private static final int MARGIN = 2;

    private final int columns;
    private final int rows;
    private final int[] masks;

    TileMasks(PlatformerLevel level) {
        columns = level.columns() + 2 * MARGIN;
        rows = level.rows() + 2 * MARGIN;
        masks = new int[columns * rows];
        for (int i = 0; i < masks.length; i++) {
            for (int square = 0; square < SQUARES; square++) {
                Tile tile = level.tile(i / rows - MARGIN + square % 3 - 1, i % rows - MARGIN + square / 3 - 1);
                masks[i] |= tile.solid() ? 1 << (SQUARES + square) : 0;
                masks[i] |= tile == Tile.EMPTY ? 0 : 1 << square;
            }
        }
    }

    /** A bit for each solid square, in reading order from the lowest bit. */
    int solid(int column, int row) {
        return both(column, row) >> SQUARES;
    }

    /** The same for the squares that are not empty. */
    int filled(int column, int row) {
        return both(column, row) & ((1 << SQUARES) - 1);
    }

    private int both(int column, int row) {
        return masks[within(column + MARGIN, columns) * rows + within(row + MARGIN, rows)];
    }

    private static int within(int index, int count) {
        return index < 0 ? 0 : index < count ? index : count - 1;
    }
}
