package genearcade.world.platformer;

/** The bit of an action that each button sets. */
public final class GamepadButtons {
    public static final int LEFT = 1;
    public static final int RIGHT = 2;
    public static final int DUCK = 4;
    public static final int JUMP = 8;
    /** A fresh press also throws a fireball. */
    public static final int RUN = 16;
    /** Does nothing, as in the article. */
    public static final int UP = 32;

    private GamepadButtons() {}

    public static boolean held(int action, int button) {
        return (action & button) != 0;
    }

    /** −1, 0 or 1: left and right together cancel. */
    public static int direction(int action) {
        return count(action, RIGHT) - count(action, LEFT);
    }

    /** 1 if it is held, and otherwise 0. On a random tape, sums of these are quicker than choices that no processor can guess. */
    static int count(int action, int button) {
        return (action & button) / button;
    }
}
