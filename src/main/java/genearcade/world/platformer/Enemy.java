package genearcade.world.platformer;

import org.jspecify.annotations.Nullable;

/** Something that ends the game on touch. It turns at walls and, unless it flies, at ledges. */
public final class Enemy extends Body {
    private static final double SPEED = 1.75;
    /** A flyer's underside is this far above its tile's floor: over a ducking runner, and into a standing one. */
    private static final double FLIGHT_HEIGHT = 14;

    /** The three sorts of enemy. Only a spiky one can be neither stomped nor burnt. */
    public enum Kind {
        WALKER,
        SPIKY,
        FLYER
    }

    private final Kind kind;

    /** It is the level's own, which all games share until it wakes, and which must not move. */
    final boolean shared;

    /** The awake ones are linked, since Java prepares every loop over an array as if it were long. */
    @Nullable
    Enemy nextAwake;

    /** Keeps rounding from deciding which column it is in. */
    private static final double MARGIN = 0.01;

    /** Once it stands or flies, it has nothing to turn at between these two places, and need not look. */
    private double clearFrom;

    private double clearTo;

    /** The height for which that was found. */
    private double clearAt;

    Enemy(PlatformerLevel level, PlatformerLevel.Spawn spawn) {
        super(
                level,
                spawn.cell().centreX(),
                spawn.cell().floorY() - (spawn.kind() == Kind.FLYER ? FLIGHT_HEIGHT : 0),
                6,
                12,
                -1);
        kind = spawn.kind();
        shared = true;
        findClearStretch();
    }

    Enemy(Enemy other) {
        super(other);
        kind = other.kind;
        shared = false;
        clearFrom = other.clearFrom;
        clearTo = other.clearTo;
        clearAt = other.clearAt;
    }

    public Kind kind() {
        return kind;
    }

    /** Says whether it has fallen out of the level. */
    boolean move() {
        if (x > clearFrom && x < clearTo && (grounded || kind == Kind.FLYER)) {
            x += facing * SPEED;
            return false;
        }
        moveWithCare();
        return !grounded && fellOut();
    }

    private void moveWithCare() {
        int ahead = PlatformerLevel.cellOf(x + facing * (halfWidth + SPEED));
        if ((grounded && isLedge(ahead)) || moveSideways(facing * SPEED)) {
            facing = -facing;
        }
        // One that stands stays standing, because it never walks off a ledge.
        if (kind != Kind.FLYER && !grounded) {

            fall();
            if (grounded && y != clearAt) {
                findClearStretch();
            }
        }
    }

    private void findClearStretch() {
        int first = PlatformerLevel.cellOf(x) + 1;
        while (isClear(first - 1)) {
            first--;
        }
        int end = first;
        while (isClear(end)) {
            end++;
        }
        clearAt = y;
        clearFrom = first * PlatformerLevel.TILE + halfWidth + SPEED + MARGIN;
        clearTo = end * PlatformerLevel.TILE - halfWidth - SPEED - MARGIN;
    }

    private boolean isClear(int column) {
        return !blocked(column) && (kind == Kind.FLYER || !isLedge(column));
    }

    private boolean isLedge(int column) {
        return level.tile(column, PlatformerLevel.cellOf(y)) == Tile.EMPTY;
    }
}
