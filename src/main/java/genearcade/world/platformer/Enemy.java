package genearcade.world.platformer;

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

    /** The middle of a column that it has found it can walk through, so that it need not look in every frame. */
    private double clear = Double.NaN;

    Enemy(PlatformerLevel level, PlatformerLevel.Spawn spawn) {
        super(
                level,
                spawn.cell().centreX(),
                spawn.cell().floorY() - (spawn.kind() == Kind.FLYER ? FLIGHT_HEIGHT : 0),
                6,
                12,
                -1);
        kind = spawn.kind();
    }

    Enemy(Enemy other) {
        super(other);
        kind = other.kind;
        clear = other.clear;
    }

    public Kind kind() {
        return kind;
    }

    void move() {
        double ahead = x + facing * (halfWidth + SPEED);
        if (wellWithin(ahead, clear)) {
            x += facing * SPEED;
            return;
        }
        int column = PlatformerLevel.cellOf(ahead);
        double middle = (column + 0.5) * PlatformerLevel.TILE;
        if ((grounded && level.tile(column, PlatformerLevel.cellOf(y)) == Tile.EMPTY) || moveSideways(facing * SPEED)) {
            facing = -facing;
        } else if ((grounded || kind == Kind.FLYER) && wellWithin(ahead, middle)) {
            clear = middle;
        }

        // One that stands stays standing, because it never walks off a ledge.
        if (kind != Kind.FLYER && !grounded) {
            fall();
        }
    }

    private static boolean wellWithin(double x, double middleOfColumn) {
        return Math.abs(x - middleOfColumn) < 0.499 * PlatformerLevel.TILE;
    }
}
