package genearcade.ui.picture.stage;

import static genearcade.world.breakout.BreakoutGame.BALL_RADIUS;
import static genearcade.world.breakout.BreakoutGame.HEIGHT;
import static genearcade.world.breakout.BreakoutGame.PADDLE_HEIGHT;
import static genearcade.world.breakout.BreakoutGame.PADDLE_REACH;
import static genearcade.world.breakout.BreakoutGame.WIDTH;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.breakout.BreakoutGame;
import genearcade.world.breakout.BreakoutLevel;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import javafx.scene.paint.Color;

/** Breakout's board, on which a broken block leaves its outline. */
record WholeBoard(BreakoutLevel level) implements WholeLevelArt<BreakoutGame, BreakoutPainter.Pose> {
    /** Lost balls are marked in it, or they would seem to lie on the paddle that is drawn. */
    private static final double GUTTER = 34;

    @Override
    public List<Strip> strips(Box box) {
        Viewport view = Viewport.fitting(new Box(0, -GUTTER, WIDTH, HEIGHT + GUTTER), box.inset(3, 2));
        return Strip.one(view.box(WIDTH / 2.0, (HEIGHT - GUTTER) / 2, WIDTH, HEIGHT + GUTTER), view);
    }

    @Override
    public void scenery(Pen pen, Strip strip) {
        Box field = strip.box();
        pen.fill(field, pen.color(Ink.PANEL));
        pen.path(
                pen.color(Ink.NEUTRAL),
                3,
                field.x(),
                field.bottom(),
                field.x(),
                field.y(),
                field.right(),
                field.y(),
                field.right(),
                field.bottom());
        eachBlock(
                strip, level::hasBlock, (block, row) -> pen.outline(block.inset(0.5, 0.5), 0, pen.color(Ink.LINE), 1));
    }

    @Override
    public void movingParts(Pen pen, Strip strip, BreakoutGame game) {
        eachBlock(
                strip,
                game::stands,
                (block, row) -> pen.fill(
                        block,
                        pen.color(Ink.BRICK_BOTTOM)
                                .interpolate(pen.color(Ink.BRICK_TOP), Math.min(1, (level.rows() - 1 - row) / 2.5))));
    }

    @Override
    public void player(Pen pen, Strip strip, BreakoutPainter.Pose pose, Color color) {
        Viewport view = strip.view();
        double left = Math.max(0, pose.paddleX() - PADDLE_REACH + BALL_RADIUS);
        double right = Math.min(WIDTH, pose.paddleX() + PADDLE_REACH - BALL_RADIUS);
        pen.fill(view.box((left + right) / 2, PADDLE_HEIGHT / 2.0, right - left, PADDLE_HEIGHT), 3, color);
        Point ball = strip.at(new Point(pose.ballX(), pose.ballY()));
        pen.disc(ball.x(), ball.y(), BALL_RADIUS * view.scale(), color);
    }

    @Override
    public Point lostAt(Point place) {
        return new Point(place.x(), -0.7 * GUTTER);
    }

    @Override
    public double detail() {
        return 1;
    }

    @Override
    public OptionalInt tailFrames(boolean best) {
        return OptionalInt.of(best ? 260 : 10);
    }

    /** Where a ball was lost says nothing of how well it was played. */
    @Override
    public boolean showsEarlierBest() {
        return false;
    }

    private void eachBlock(Strip strip, BiPredicate<Integer, Integer> stands, BiConsumer<Box, Integer> paint) {
        for (int row = 0; row < level.rows(); row++) {
            for (int column = 0; column < BreakoutLevel.COLUMNS; column++) {
                if (stands.test(row, column)) {
                    paint.accept(
                            strip.view()
                                    .box(
                                            BreakoutLevel.centreX(column),
                                            BreakoutLevel.centreY(row),
                                            BreakoutLevel.BLOCK_WIDTH - 2,
                                            BreakoutLevel.BLOCK_HEIGHT - 2),
                            row);
                }
            }
        }
    }
}
