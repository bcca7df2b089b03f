package genearcade.ui.picture.stage;

import static genearcade.world.platformer.PlatformerLevel.TILE;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.geometry.Point;
import genearcade.world.platformer.PlatformerGame;
import genearcade.world.platformer.PlatformerLevel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** A platformer level, wrapped into as many rows as make it largest. */
final class WholeCourse implements WholeLevelArt<PlatformerGame, PlatformerPainter.Pose> {
    private static final double GAP = 5;
    private static final double MARGIN = 7;
    private static final int MOST_STRIPS = 6;

    private final PlatformerLevel level;
    private final LevelArt art;

    WholeCourse(PlatformerLevel level) {
        this.level = level;
        art = new LevelArt(level);
    }

    @Override
    public List<Strip> strips(Box box) {
        int count = IntStream.rangeClosed(1, MOST_STRIPS)
                .boxed()
                .max(Comparator.comparingDouble(rows -> scale(box, rows)))
                .orElseThrow();
        double scale = scale(box, count);
        double length = columns(count) * TILE;
        Box used = Box.around(
                box.centreX(),
                box.centreY(),
                length * scale,
                Math.min(box.height(), count * (1.15 * level.rows() * TILE * scale + GAP)));
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Box row = used.row(i, count).inset(0, GAP / 2);
                    return new Strip(
                            row,
                            new Viewport(
                                    row.x() - i * length * scale,
                                    row.bottom() - level.rows() * TILE * scale,
                                    scale,
                                    false),
                            i * length,
                            (i + 1) * length);
                })
                .toList();
    }

    @Override
    public void scenery(Pen pen, Strip strip) {
        pen.fill(strip.box(), pen.color(Ink.SKY));
        art.ground(pen, strip.view(), (int) Math.round(strip.from() / TILE), (int) Math.round(strip.to() / TILE));
        if (strip.holds(new Point(level.flagX(), 0))) {
            art.flag(pen, strip.view());
        }
        if (strip.from() > 0) {
            continuation(pen, strip.box());
        }
    }

    /** A line from the end of the row above to the start of this one, since they are one level. */
    private static void continuation(Pen pen, Box row) {
        Color color = pen.color(Ink.MUTED);
        double gap = row.y() - GAP / 2;
        double step = 0.6 * row.height();
        pen.path(
                color,
                1,
                row.right(),
                gap - 0.3 * row.height(),
                row.right() + MARGIN,
                gap - 0.3 * row.height(),
                row.right() + MARGIN,
                gap,
                row.x() - MARGIN,
                gap,
                row.x() - MARGIN,
                gap + step);
        pen.arrow(row.x() - MARGIN, gap + step, row.x() + 4, gap + step, color, 1.3);
    }

    @Override
    public void movingParts(Pen pen, Strip strip, PlatformerGame game) {
        Viewport view = strip.view();
        game.enemies().stream()
                .filter(enemy -> strip.holds(new Point(enemy.x(), 0))
                        && view.y(enemy.y()) < strip.box().bottom())
                .forEach(enemy -> pen.placed(
                        view.x(enemy.x()),
                        view.y(enemy.y()),
                        0,
                        enemy.facing() * view.scale(),
                        view.scale(),
                        () -> Sprites.enemy(pen, enemy)));
    }

    /** It is drawn larger than life, so that it is seen. */
    @Override
    public void player(Pen pen, Strip strip, PlatformerPainter.Pose pose, Color color) {
        Point at = strip.at(new Point(pose.x(), pose.y()));
        double size = Math.max(1.05, strip.view().scale());
        pen.placed(at.x(), at.y(), 0, pose.facing() * size, size, () -> Sprites.runner(pen, pose, color));
    }

    @Override
    public double detail() {
        return 2;
    }

    private int columns(int strips) {
        return (level.columns() + strips - 1) / strips;
    }

    private double scale(Box box, int strips) {
        return Math.min((box.width() - 2 * MARGIN - 2) / columns(strips), (box.height() / strips - GAP) / level.rows())
                / TILE;
    }
}
