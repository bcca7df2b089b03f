package genearcade.world.platformer;

/** It hops along the ground until it meets a wall or an enemy. */
public final class Fireball extends Body {
    private static final double SPEED = 8;
    private static final double HOP = -8;

    Fireball(Runner thrower) {
        super(thrower.level, thrower.x, thrower.y - thrower.height / 3, 3, 6, thrower.facing);
        clearing = thrower.clearing;
    }

    Fireball(Fireball other) {
        super(other);
    }

    /** Says whether it still burns. */
    boolean move() {
        if (moveSideways(facing * SPEED)) {
            return false;
        }
        fall();
        if (grounded) {
            fallSpeed = HOP;
        }
        return !fellOut();
    }
}
