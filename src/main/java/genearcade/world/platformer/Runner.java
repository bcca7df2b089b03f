package genearcade.world.platformer;

/** The character that the buttons move. */
public final class Runner extends Body {
    private static final double STANDING = 24;

    /** Standing and ducking. */
    private static final double[] HEIGHTS = {STANDING, STANDING / 2};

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
        int duck = grounded ? GamepadButtons.count(action, GamepadButtons.DUCK) : 0;
        height = fitsAt(STANDING) ? HEIGHTS[duck] : STANDING / 2;
        int direction = (1 - duck) * GamepadButtons.direction(action);
        facing = Integer.signum(facing + 2 * direction);
        speed += direction * PUSHES[GamepadButtons.count(action, GamepadButtons.RUN)];
        if (Math.abs(speed) < SLOWEST) {
            speed = 0;
        }
        int jump = GamepadButtons.count(action, GamepadButtons.JUMP);
        jumpFrames *= jump;
        if (grounded && mayJump && jump == 1) {
            jumps++;
            jumpFrames = JUMP_FRAMES;
            fallSpeed = JUMP_SPEED * jumpFrames;
        } else if (jumpFrames > 0) {
            fallSpeed = JUMP_SPEED * jumpFrames--;
        }
        mayJump = grounded && jump == 0;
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
