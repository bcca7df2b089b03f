package genearcade.world.platformer;

import static genearcade.world.platformer.PlatformerLevel.TILE;
import static genearcade.world.platformer.PlatformerLevel.cellOf;

/** A box that moves among the tiles. Its place is the middle of its feet. */
public abstract sealed class Body permits Runner, Enemy, Fireball {
    /** Keeps an edge that lies exactly on a tile's border out of that tile. */
    private static final double SKIN = 1e-6;

    private static final double AIR_DRAG = 0.85;
    private static final double GRAVITY = 3;

    final PlatformerLevel level;
    final double halfWidth;
    double height;
    double x;
    double y;
    double fallSpeed;
    int facing;
    boolean grounded;

    /** One whose top and floor it is between. It may have left it sideways. */
    Clearing clearing = Clearing.NONE;

    Body(PlatformerLevel level, double x, double y, double halfWidth, double height, int facing) {
        this.level = level;
        this.x = x;
        this.y = y;
        this.halfWidth = halfWidth;
        this.height = height;
        this.facing = facing;
    }

    Body(Body other) {
        this(other.level, other.x, other.y, other.halfWidth, other.height, other.facing);
        fallSpeed = other.fallSpeed;
        grounded = other.grounded;
        clearing = other.clearing;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** −1 for left, 1 for right. */
    public int facing() {
        return facing;
    }

    public boolean grounded() {
        return grounded;
    }

    /** Moves by less than a tile, and says whether a wall stopped it. */
    boolean moveSideways(double dx) {
        if (clearing.spans(x + dx, halfWidth)) {
            x += dx;
            return false;
        }
        if (dx == 0) {
            return false;
        }
        int column = cellOf(x + dx + Math.copySign(halfWidth - SKIN, dx));
        if (blocked(column)) {
            x = dx > 0 ? column * TILE - halfWidth : (column + 1) * TILE + halfWidth;
            return true;
        }
        x += dx;
        return false;
    }

    /** Whether the column is solid anywhere from its head to its feet, which is three rows at most. */
    boolean blocked(int column) {
        int top = cellOf(y - height + SKIN);
        int rows = cellOf(y - SKIN) - top + 1;
        int covered = (TileMasks.ABOVE | TileMasks.CENTRE | TileMasks.BELOW) & ((1 << (3 * rows)) - 1);
        return (level.masks.solid(column, top + 1) & covered) != 0;
    }

    /** Moves by the fall speed and then applies gravity. Says whether its head hit a ceiling. */
    boolean fall() {
        double to = y + fallSpeed;
        if (to - height < clearing.top() || !clearing.spans(x, halfWidth)) {
            boolean bumped = fallAmongTiles();
            Clearing around = level.clearingAt(x, y - 1);
            boolean inside = around.spans(x, halfWidth) && y - height >= around.top() && y <= around.floor();
            clearing = inside ? around : Clearing.NONE;
            return bumped;
        }
        grounded = to >= clearing.floor();
        y = grounded ? clearing.floor() : to;
        fallSpeed = grounded ? 0 : fallSpeed * AIR_DRAG + GRAVITY;
        return false;
    }

    private boolean fallAmongTiles() {
        boolean bumped = false;
        grounded = false;
        if (fallSpeed < 0) {
            int row = cellOf(y - height + fallSpeed + SKIN);
            bumped = solidAcross(row);
            y = bumped ? (row + 1) * TILE + height : y + fallSpeed;
        } else {
            double to = y + fallSpeed;
            for (int row = cellOf(y - SKIN) + 1; !grounded && row * TILE <= to; row++) {
                if (isAcross(level.masks.filled(leftColumn(), row))) {
                    grounded = true;
                    to = row * TILE;
                }
            }
            y = to;
        }
        fallSpeed = grounded ? 0 : (bumped ? 0 : fallSpeed * AIR_DRAG) + GRAVITY;
        return bumped;
    }

    boolean fitsAt(double newHeight) {
        if (y - newHeight >= clearing.top() && clearing.spans(x, halfWidth)) {
            return true;
        }
        clearing = Clearing.NONE;
        return !solidAcross(cellOf(y - newHeight + SKIN));
    }

    boolean overlaps(Body other) {
        return Math.abs(x - other.x) < halfWidth + other.halfWidth
                && y > other.y - other.height
                && y - height < other.y;
    }

    boolean fellOut() {
        return y - height > level.rows() * TILE;
    }

    private boolean solidAcross(int row) {
        return isAcross(level.masks.solid(leftColumn(), row));
    }

    /** Whether a mask from its left column has a square that its width covers. It is narrower than a tile. */
    private boolean isAcross(int mask) {
        int squares = mask & (TileMasks.CENTRE | TileMasks.RIGHT);
        return squares != 0 && (squares != TileMasks.RIGHT || rightColumn() != leftColumn());
    }

    private int leftColumn() {
        return cellOf(x - halfWidth + SKIN);
    }

    private int rightColumn() {
        return cellOf(x + halfWidth - SKIN);
    }
}
