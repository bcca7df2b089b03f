package genearcade.world.breakout;

import genearcade.world.Fact;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.List;

/** One ball, until it is lost or the last block breaks. The frame in which that happens is not counted. */
public final class BreakoutGame implements Game {
    public static final int WIDTH = 600;
    public static final int HEIGHT = 400;
    public static final int BALL_RADIUS = 10;
    public static final int PADDLE_HEIGHT = 10;
    /** The ball bounces when its centre is no further than this from the paddle's. */
    public static final int PADDLE_REACH = 50;

    static final int BALL_SPEED = 12;
    private static final int FLAT_CENTRE = 5;
    private static final double STEEPEST_TILT = 0.3;
    private static final double FLATTEST_FLIGHT = 1.5;

    private final BreakoutLevel level;
    /** For each row, a bit for each column. */
    private final int[] standing;

    private double ballX = WIDTH / 2.0;
    private double ballY = PADDLE_HEIGHT + BALL_RADIUS;
    private double speedX;
    private double speedY;
    private double paddleX = WIDTH / 2.0;
    private int frames;
    private int stillFrames;
    private int bounces;
    private double travel;
    private int broken;
    private int progressFrame;
    private boolean lost;

    BreakoutGame(BreakoutLevel level) {
        this.level = level;
        standing = level.freshBlocks();
        double angle = Math.PI * level.launchDegrees() / 180;
        speedX = StrictMath.sin(angle) * BALL_SPEED;
        speedY = StrictMath.cos(angle) * BALL_SPEED;
    }

    private BreakoutGame(BreakoutGame other) {
        level = other.level;
        standing = other.standing.clone();
        ballX = other.ballX;
        ballY = other.ballY;
        speedX = other.speedX;
        speedY = other.speedY;
        paddleX = other.paddleX;
        frames = other.frames;
        stillFrames = other.stillFrames;
        bounces = other.bounces;
        travel = other.travel;
        broken = other.broken;
        progressFrame = other.progressFrame;
        lost = other.lost;
    }

    @Override
    public void step(double action) {
        ballX += speedX;
        ballY += speedY;
        if (action == 0) {
            stillFrames++;
        }
        double paddleBefore = paddleX;
        paddleX += action * level.paddleSpeed();
        if (Math.abs(paddleX - WIDTH / 2.0) > WIDTH / 2.0 - BALL_RADIUS) {
            paddleX = paddleX < WIDTH / 2.0 ? BALL_RADIUS : WIDTH - BALL_RADIUS;
        }
        travel += Math.abs(paddleX - paddleBefore);
        if (ballY >= level.underside() - BALL_RADIUS - 1) {
            hitOneBlock();
            if (cleared()) {
                return;
            }
        }
        bounceOffWalls();
        if (ballY < PADDLE_HEIGHT + BALL_RADIUS) {
            if (Math.abs(ballX - paddleX) <= PADDLE_REACH) {
                bounceOffPaddle();
                bounces++;
            } else if (ballY < BALL_RADIUS) {
                lost = true;
                return;
            }
        }
        frames++;
    }

    /** Of the blocks that the ball is moving into, only the first in reading order breaks. */
    private void hitOneBlock() {
        double halfWidth = BreakoutLevel.BLOCK_WIDTH / 2.0;
        double halfHeight = BreakoutLevel.BLOCK_HEIGHT / 2.0;
        int under = (int) (ballX / BreakoutLevel.BLOCK_WIDTH);
        int near = 0b111 << under >> 1;
        for (int row = 0; row < standing.length; row++) {
            double dy = ballY - BreakoutLevel.centreY(row);
            if ((standing[row] & near) == 0 || Math.abs(dy) > halfHeight + BALL_RADIUS) {
                continue;
            }
            for (int column = Math.max(0, under - 1);
                    column <= Math.min(BreakoutLevel.COLUMNS - 1, under + 1);
                    column++) {
                double dx = ballX - BreakoutLevel.centreX(column);
                if (!stands(row, column)) {
                    continue;
                } else if (dy * speedY < 0 && Math.abs(dx) <= halfWidth) {
                    speedY = -speedY;
                } else if (dx * speedX < 0 && Math.abs(dy) <= halfHeight && Math.abs(dx) <= halfWidth + BALL_RADIUS) {
                    speedX = -speedX;
                } else {
                    continue;
                }
                standing[row] &= ~(1 << column);
                broken++;
                progressFrame = frames + 1;
                return;
            }
        }
    }

    private void bounceOffWalls() {
        if (ballX > WIDTH - BALL_RADIUS || ballX < BALL_RADIUS) {
            ballX = ballX < BALL_RADIUS ? BALL_RADIUS : WIDTH - BALL_RADIUS;
            speedX = -speedX;
        }
        if (ballY > HEIGHT - BALL_RADIUS) {
            ballY = HEIGHT - BALL_RADIUS;
            speedY = -speedY;
        }
    }

    /** The paddle acts as if it were domed: its surface tilts outward from a flat centre. */
    private void bounceOffPaddle() {
        double offCentre = Math.abs(ballX - paddleX);
        double tilt =
                Math.copySign(Math.max(0, Math.min(STEEPEST_TILT, (offCentre - FLAT_CENTRE) / 100)), ballX - paddleX);
        double length = Math.sqrt(tilt * tilt + 1);
        double normalX = tilt / length;
        double normalY = 1 / length;
        double into = normalX * speedX + normalY * speedY;
        ballY = PADDLE_HEIGHT + BALL_RADIUS;
        speedX -= 2 * into * normalX;
        speedY -= 2 * into * normalY;
        if (Math.abs(speedX) / speedY > FLATTEST_FLIGHT) {
            speedY = Math.sqrt((speedX * speedX + speedY * speedY) / (1 + FLATTEST_FLIGHT * FLATTEST_FLIGHT));
            speedX = Math.copySign(speedY * FLATTEST_FLIGHT, speedX);
        }
    }

    private boolean cleared() {
        return broken == level.blockCount();
    }

    public boolean stands(int row, int column) {
        return (standing[row] >> column & 1) == 1;
    }

    public double ballX() {
        return ballX;
    }

    public double ballY() {
        return ballY;
    }

    public double paddleX() {
        return paddleX;
    }

    double speedX() {
        return speedX;
    }

    double speedY() {
        return speedY;
    }

    int blocksBroken() {
        return broken;
    }

    int bounces() {
        return bounces;
    }

    double travel() {
        return travel;
    }

    int stillFrames() {
        return stillFrames;
    }

    @Override
    public boolean over() {
        return lost || cleared() || frames >= level.frameLimit();
    }

    @Override
    public Outcome outcome() {
        return cleared() ? Outcome.SOLVED : lost ? Outcome.FAILED : Outcome.TIMEOUT;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int progressFrame() {
        return progressFrame;
    }

    @Override
    public double progress() {
        return (double) broken / level.blockCount();
    }

    @Override
    public double measure() {
        return broken;
    }

    @Override
    public List<Fact> facts() {
        return List.of(
                new Fact("blocks", broken),
                new Fact("ballX", ballX),
                new Fact("ballY", ballY),
                new Fact("paddleX", paddleX));
    }

    @Override
    public BreakoutGame copy() {
        return new BreakoutGame(this);
    }
}
