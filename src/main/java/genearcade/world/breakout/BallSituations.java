package genearcade.world.breakout;

import genearcade.world.Situations;
import java.util.List;

/** For a table: seven bands of the ball's offset from the paddle, three of its height, and the way it is going. */
public record BallSituations() implements Situations<BreakoutGame> {
    private static final List<Double> OFFSETS = List.of(-90.0, -45.0, -15.0, 15.0, 45.0, 90.0);
    private static final List<Double> HEIGHTS = List.of(60.0, 200.0);

    /** From −3, far to the left, to 3. */
    public static int offset(int situation) {
        return situation / 12 - 3;
    }

    /** From 0, low, to 2. */
    public static int height(int situation) {
        return situation / 4 % 3;
    }

    public static boolean rightward(int situation) {
        return (situation & 2) != 0;
    }

    public static boolean upward(int situation) {
        return (situation & 1) != 0;
    }

    @Override
    public int count() {
        return 7 * 3 * 4;
    }

    @Override
    public int of(BreakoutGame game) {
        return 12 * Situations.band(game.ballX() - game.paddleX(), OFFSETS)
                + 4 * Situations.band(game.ballY(), HEIGHTS)
                + (game.speedX() > 0 ? 2 : 0)
                + (game.speedY() > 0 ? 1 : 0);
    }
}
