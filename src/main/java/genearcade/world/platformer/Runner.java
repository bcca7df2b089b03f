package genearcade.world.platformer;

/** The character that the buttons move. */
public final class Runner extends Body {
    private static final double STANDING = 24;

    /** Walking and running. */
    private static final double[] PUSHES = {0.6, 1.2};

    private static final double FRICTION = 0.89;
    private static final double SLOWEST = 0.5;
    private static final int JUMP_FRAMES = 7;
    private static final double JUMP_SPEED = -1.9;
    private static final double STOMP_BOUNCE = -10;

    double speed;
    /** True after a frame on the ground with the jump button released. */
    boolean mayJump = true;

    int jumps;

    private int jumpFrames;

    Runner(PlatformerLevel level) {
        super(level, level.start().centreX(), level.start().floorY(), 5, STANDING, 1);
        grounded = level.tile(level.start().column(), level.start().row() + 1) != Tile.EMPTY;
    }

    Runner(Runner other) {
        super(other);
        speed = other.speed;
        mayJump = other.mayJump;
        jumpFrames = other.jumpFrames;
        jumps = other.jumps;
    }

    public boolean ducking() {
        return height < STANDING;
    }

    void move(int action) {
        boolean duck = GamepadButtons.held(action, GamepadButtons.DUCK) && grounded;
        height = duck || !fitsAt(STANDING) ? STANDING / 2 : STANDING;

        int direction = duck ? 0 : GamepadButtons.direction(action);
        if (direction != 0) {
            facing = direction;
        }
        speed += direction * PUSHES[(action & GamepadButtons.RUN) / GamepadButtons.RUN];
        if (Math.abs(speed) < SLOWEST) {
            speed = 0;
        }

        boolean jump = GamepadButtons.held(action, GamepadButtons.JUMP);
        if (!jump) {
            jumpFrames = 0;
        } else if (grounded && mayJump) {
            jumps++;
            jumpFrames = JUMP_FRAMES;
            fallSpeed = JUMP_SPEED * jumpFrames;
        } else if (jumpFrames > 0) {
            fallSpeed = JUMP_SPEED * jumpFrames--;
        }
        mayJump = grounded && !jump;

        speed = moveSideways(speed) ? 0 : speed * FRICTION;
        if (fall()) {
            jumpFrames = 0;
        }
    }

    void bounce() {
        fallSpeed = STOMP_BOUNCE;
        grounded = false;
    }
}
