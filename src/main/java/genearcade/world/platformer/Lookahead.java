package genearcade.world.platformer;

import static genearcade.world.platformer.PlatformerLevel.TILE;

/** For each square of a level, how far it is to the next square on the right that passes a test, so that no frame has to search. */
final class Lookahead {
    /** Tells one kind of square from the others. */
    @FunctionalInterface
    interface Test {
        boolean passes(int column, int row);
    }

    /** So many columns on, a square is out of sight from anywhere in this one. */
    private static final int OUT_OF_SIGHT = (int) (PlatformerSenses.SIGHT / TILE) + 1;

    /** A test looks no more than four rows up, so the rows beyond these answer as the outermost do. */
    private static final int ROWS_ABOVE = 1;

    private static final int ROWS_BELOW = 5;

    private final int columns;
    private final int rows;
    private final byte[] gaps;

    Lookahead(PlatformerLevel level, Test test) {
        columns = level.columns();
        rows = ROWS_ABOVE + level.rows() + ROWS_BELOW;
        gaps = new byte[columns * rows];
        for (int row = 0; row < rows; row++) {
            int gap = OUT_OF_SIGHT;
            for (int column = columns; column >= 0; column--) {
                gap = test.passes(column, row - ROWS_ABOVE) ? 0 : Math.min(OUT_OF_SIGHT, gap + 1);
                if (column < columns) {
                    gaps[row * columns + column] = (byte) gap;
                }
            }
        }
    }

    /** The pixels from a place inside the level to the first such square in the row, up to the limit of sight. */
    double from(double x, int row) {
        int column = PlatformerLevel.cellOf(x);
        int gap = gaps[Math.max(0, Math.min(rows - 1, row + ROWS_ABOVE)) * columns + column];
        double pixels = (column + gap) * TILE - x;
        return gap == 0 ? 0 : pixels < PlatformerSenses.SIGHT ? pixels : PlatformerSenses.SIGHT;
    }
}
