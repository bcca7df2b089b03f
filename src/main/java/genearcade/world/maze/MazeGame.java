package genearcade.world.maze;

import genearcade.world.Fact;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.List;

/** One car, until it touches the exit or a wall. It never goes straight: each frame is a small arc. */
public final class MazeGame implements Game {
    public static final double LENGTH = 0.1;
    public static final double WIDTH = 0.04;

    private static final double TURN = 0.1;
    private static final double TURNING_RADIUS = 4 * WIDTH;
    private static final double SIGHT = 2 * Math.sqrt(2);
    private final MazeLevel level;
    private double x;
    private double y;
    private Bearing bearing;
    private Surroundings walls;
    private int lastSide;
    private int switches;
    private int frames;
    private int progressFrame;
    private double progress;
    private Outcome outcome = Outcome.TIMEOUT;

    MazeGame(MazeLevel level) {
        this.level = level;
        x = level.start().x();
        y = level.start().y();
        bearing = Bearing.of(level.heading());
        walls = level.walls().around(x, y);
    }

    private MazeGame(MazeGame other) {
        level = other.level;
        x = other.x;
        y = other.y;
        bearing = other.bearing;
        walls = other.walls;
        lastSide = other.lastSide;
        switches = other.switches;
        frames = other.frames;
        progressFrame = other.progressFrame;
        progress = other.progress;
        outcome = other.outcome;
    }

    @Override
    public void step(double action) {
        int side = action >= 0.5 ? 1 : -1;
        switches += side == -lastSide ? 1 : 0;
        lastSide = side;
        double pivotX = x - side * TURNING_RADIUS * bearing.ahead().dy();
        double pivotY = y + side * TURNING_RADIUS * bearing.ahead().dx();
        bearing = Bearing.of(heading() + side * TURN);
        double cos = bearing.ahead().dx();
        double sin = bearing.ahead().dy();
        x = pivotX + side * TURNING_RADIUS * sin;
        y = pivotY - side * TURNING_RADIUS * cos;
        walls = level.walls().around(x, y);
        frames++;

        if (level.exit().touches(x, y, cos, sin, LENGTH / 2, WIDTH / 2)) {
            outcome = Outcome.SOLVED;
            reach(1);
        } else if (walls.touchCar(x, y, cos, sin)) {
            outcome = Outcome.FAILED;
        } else {
            reach(level.route().shareCovered(x, y));
        }
    }

    private void reach(double share) {
        if (share > progress) {
            progress = share;
            progressFrame = frames;
        }
    }

    /** The direction of ray 0 (left), 1 (ahead) or 2 (right). */
    public double rayHeading(int ray) {
        return heading() + (1 - ray) * Bearing.RAY_SPREAD;
    }

    /** How far that ray goes from the car's centre before it meets a wall. */
    public double rayLength(int ray) {
        return walls.rayDistance(x, y, ray == 0 ? bearing.left() : ray == 1 ? bearing.ahead() : bearing.right(), SIGHT);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double heading() {
        return bearing.angle();
    }

    /** In a straight line, through any walls. */
    double exitDistance() {
        return level.exit().nearestTo(x, y).distanceTo(x, y);
    }

    double startDistance() {
        return level.start().distanceTo(x, y);
    }

    /** Full turns, of which left and right cancel. */
    double spins() {
        return Math.abs(heading() - level.heading()) / (2 * Math.PI);
    }

    int switches() {
        return switches;
    }

    @Override
    public boolean over() {
        return outcome != Outcome.TIMEOUT || frames >= level.frameLimit();
    }

    @Override
    public Outcome outcome() {
        return outcome;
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
        return progress;
    }

    @Override
    public double measure() {
        return progress;
    }

    @Override
    public List<Fact> facts() {
        return List.of(new Fact("x", x), new Fact("y", y));
    }

    @Override
    public MazeGame copy() {
        return new MazeGame(this);
    }
}
