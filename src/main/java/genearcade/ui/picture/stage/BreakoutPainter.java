package genearcade.ui.picture.stage;

import static genearcade.world.breakout.BreakoutGame.BALL_RADIUS;
import static genearcade.world.breakout.BreakoutGame.HEIGHT;
import static genearcade.world.breakout.BreakoutGame.PADDLE_HEIGHT;
import static genearcade.world.breakout.BreakoutGame.PADDLE_REACH;
import static genearcade.world.breakout.BreakoutGame.WIDTH;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Fitness;
import genearcade.world.breakout.BallSituations;
import genearcade.world.breakout.Breakout;
import genearcade.world.breakout.BreakoutGame;
import genearcade.world.breakout.BreakoutLevel;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import javafx.scene.paint.Color;

/** The blocks of the game in focus, and everyone's ball and paddle. */
record BreakoutPainter(BreakoutLevel level) implements WorldPainter<BreakoutGame, BreakoutPainter.Pose> {
    private static final int TRAIL = 45;
    private static final int LANES = 6;

    /** A lost ball is marked under the paddles, or it would seem to lie on another game's. */
    private static final double GUTTER = 22;

    record Pose(float ballX, float ballY, float paddleX) {}

    @Override
    public Pose pose(BreakoutGame game) {
        return new Pose((float) game.ballX(), (float) game.ballY(), (float) game.paddleX());
    }

    @Override
    public void paint(Pen pen, Box box, StageReplay<BreakoutGame, Pose> stageReplay, int frame) {
        Viewport view = scenery(pen, box, stageReplay.focusAt(frame).game());
        Box field = field(view);
        stageReplay.paintSwarm(pen, view, field, frame);

        List<RecordedGame<Pose>> others = stageReplay.others();
        double radius = BALL_RADIUS * view.scale();
        // Once the replay is over, each shows how it ended. A paddle still in play would be taken for the one in focus.
        int theirs =
                frame < stageReplay.length() || !stageReplay.focusRecording().ended()
                        ? frame
                        : others.stream().mapToInt(RecordedGame::length).max().orElse(frame);
        for (RecordedGame<Pose> game : others) {
            if (!game.lost(theirs)) {
                // Thin, and each in its own lane, so that paddles which overlap can be told apart.
                pen.fill(
                        paddle(view, game.at(theirs))
                                .inset(0, -2)
                                .row(Math.floorMod(game.individual().id(), LANES), LANES),
                        Crowd.livery(pen, game, 0.6));
            }
        }
        Crowd<Pose> crowd = Crowd.of(
                others,
                theirs,
                (pose, lost) -> new Point(view.x(pose.ballX), view.y(lost ? -0.65 * GUTTER : pose.ballY)),
                Math.max(6, radius));
        for (Crowd.Group<Pose> group : crowd.backToFront(box)) {
            if (group.lost()) {
                pen.cross(group.at().x(), group.at().y(), 3.5, pen.color(Ink.MUTED), 1.6);
            } else {
                pen.disc(group.at().x(), group.at().y(), 0.75 * radius + 1, pen.color(Ink.MUTED));
                pen.disc(group.at().x(), group.at().y(), 0.75 * radius, group.livery(pen));
            }
        }
        // Relatives often share a ball's path, so those further back are drawn a little larger.
        int behind = stageReplay.highlightedBackToFront().size();
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlightedBackToFront()) {
            subject(pen, view, highlight, frame, 2.0 * --behind);
        }
        if (stageReplay.highlighted().size() > 1 && field.height() >= 200) {
            pen.text(
                    Words.say(
                            "stage.whose-blocks",
                            stageReplay.lineup().focus().role().letter()),
                    field.inset(6, 2).top(16),
                    Pen.Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        TagPlacement tags = new TagPlacement(pen, field);
        stageReplay.departed(frame).ifPresent(pose -> tags.departure(view.x(pose.paddleX), view.y(PADDLE_HEIGHT) - 6));
        for (StageReplay.Highlighted<Pose> highlight : stageReplay.highlighted()) {
            tags.place(highlight.role(), view.x(highlight.recording().at(frame).paddleX), view.y(PADDLE_HEIGHT) - 22);
            Pose pose = highlight.recording().at(frame);
            tags.avoid(paddle(view, pose));
            if (highlight.recording().lost(frame)) {
                tags.avoid(Box.around(view.x(pose.ballX), view.y(-0.65 * GUTTER), 14, 14));
            }
        }
        crowd.reserve(tags, radius);
        crowd.count(tags, radius + 3);
    }

    private Viewport scenery(Pen pen, Box box, BreakoutGame game) {
        Viewport view = Viewport.fitting(new Box(0, -GUTTER, WIDTH, HEIGHT + GUTTER), box.inset(3, 2));
        Box field = field(view);
        pen.fill(field, pen.color(Ink.PANEL));
        pen.path(
                pen.color(Ink.NEUTRAL),
                3,
                field.x() - 1,
                field.bottom(),
                field.x() - 1,
                field.y(),
                field.right() + 1,
                field.y(),
                field.right() + 1,
                field.bottom());
        blocks(pen, view, game);
        return view;
    }

    private static Box field(Viewport view) {
        return view.box(WIDTH / 2.0, (HEIGHT - GUTTER) / 2, WIDTH, HEIGHT + GUTTER);
    }

    @Override
    public Viewport miniature(Pen pen, Box box, BreakoutGame game) {
        Viewport view = scenery(pen, box, game);
        pen.fill(paddle(view, pose(game)), pen.color(Ink.TEXT));
        return view;
    }

    @Override
    public double miniatureAspect() {
        return WIDTH / (HEIGHT + GUTTER);
    }

    @Override
    public Point place(Pose pose) {
        return new Point(pose.ballX, pose.ballY);
    }

    @Override
    public int trailFrames() {
        return TRAIL / 3;
    }

    private void blocks(Pen pen, Viewport view, BreakoutGame game) {
        for (int row = 0; row < level.rows(); row++) {
            Color color = pen.color(Ink.BRICK_BOTTOM)
                    .interpolate(pen.color(Ink.BRICK_TOP), Math.min(1, (level.rows() - 1 - row) / 2.5));
            for (int column = 0; column < BreakoutLevel.COLUMNS; column++) {
                if (game.stands(row, column)) {
                    Box block = view.box(
                            BreakoutLevel.centreX(column),
                            BreakoutLevel.centreY(row),
                            BreakoutLevel.BLOCK_WIDTH - 2,
                            BreakoutLevel.BLOCK_HEIGHT - 2);
                    if (block.height() < 7) {
                        pen.fill(block, color);
                    } else {
                        pen.fill(block, 2, color);
                        pen.fill(block.inset(2, 1.5).top(block.height() / 5), pen.veil(Ink.CHALK, 0.3));
                    }
                }
            }
        }
    }

    private static void subject(
            Pen pen, Viewport view, StageReplay.Highlighted<Pose> highlight, int frame, double larger) {
        RecordedGame<Pose> recording = highlight.recording();
        Pose pose = recording.at(frame);
        Color color = pen.color(highlight.role().ink());
        pen.dashed(
                2 + larger,
                () -> pen.path(
                        pen.veil(highlight.role().ink(), 0.7),
                        2,
                        recording.trail(frame, TRAIL, view, Pose::ballX, Pose::ballY)));
        pen.fill(
                paddle(view, pose).inset(-larger / 2, -larger / 2),
                3,
                recording.lost(frame) ? pen.tint(highlight.role().ink(), 0.55) : color);
        if (recording.lost(frame)) {
            pen.cross(view.x(pose.ballX), view.y(-0.65 * GUTTER), 4, color, 2.5 + larger / 2);
        } else {
            pen.disc(view.x(pose.ballX), view.y(pose.ballY), BALL_RADIUS * view.scale() + larger, color);
        }
    }

    /** As wide as it must be for the ball's edge to touch it just when it bounces. */
    private static Box paddle(Viewport view, Pose pose) {
        double left = Math.max(0, pose.paddleX - PADDLE_REACH + BALL_RADIUS);
        double right = Math.min(WIDTH, pose.paddleX + PADDLE_REACH - BALL_RADIUS);
        return view.box((left + right) / 2, PADDLE_HEIGHT / 2.0, right - left, PADDLE_HEIGHT);
    }

    @Override
    public String measure(double blocks) {
        return Words.say("measure.breakout", blocks, level.blockCount());
    }

    @Override
    public OptionalDouble pointsForEach(Fitness<?> fitness) {
        return fitness.equals(Breakout.STILLNESS)
                ? OptionalDouble.of(Breakout.STILLNESS_POINTS)
                : OptionalDouble.empty();
    }

    @Override
    public String measureName() {
        return Words.say("measure.name.breakout");
    }

    @Override
    public String actionName(int action) {
        return Words.say(action == 0 ? "action.still" : action < 0 ? "action.left" : "action.right");
    }

    @Override
    public void action(Pen pen, Box box, int action, Color color) {
        ActionArrows.arrow(pen, box, action, 0, false, color);
    }

    @Override
    public List<Integer> legend() {
        return List.of(-1, 0, 1);
    }

    @Override
    public double shade(int action) {
        return action == 0 ? 0 : action < 0 ? 0.5 : 1;
    }

    @Override
    public double actionFor(Set<GameKey> held, int frame, boolean forTape) {
        return GameKey.direction(held);
    }

    /** The paddle in the middle, and the ball where it is from there, with the way it is going. */
    @Override
    public void situation(Pen pen, Box box, int situation) {
        double side = Math.min(box.width(), box.height());
        Box square = Box.around(box.centreX(), box.centreY(), side, side);
        double x = square.centreX() + 0.11 * side * BallSituations.offset(situation);
        double y = square.bottom() - side * (0.3 + 0.23 * BallSituations.height(situation));
        pen.fill(square, 3, pen.color(Ink.PANEL));
        pen.fill(Box.around(square.centreX(), square.bottom() - 3, 0.32 * side, 3), pen.color(Ink.TEXT));
        pen.arrow(
                x,
                y,
                x + (BallSituations.rightward(situation) ? 0.17 : -0.17) * side,
                y + (BallSituations.upward(situation) ? -0.2 : 0.2) * side,
                pen.color(Ink.FOCUS),
                1.3);
        pen.disc(x, y, side / 13, pen.color(Ink.TEXT));
    }

    @Override
    public OptionalDouble goal() {
        return OptionalDouble.of(level.blockCount());
    }

    @Override
    public boolean changesScenery() {
        return true;
    }

    @Override
    public Point clearSpot(Box box) {
        return WorldPainter.super.clearSpot(box.inset(6, 6));
    }
}
