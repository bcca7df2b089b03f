package genearcade.ui.picture.genome;

import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.LineSegment2D;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.stream.IntStream;

/** The marks of real-valued genes on a slider. Parent A's is round, B's square and the child's a diamond. */
public final class SliderMarks {
    static final double LEGEND_COLUMN = 66;

    private SliderMarks() {}

    public static void parents(Pen pen, Point a, Point b, double size) {
        pen.fill(Box.around(b.x(), b.y(), 14 * size, 14 * size), 2, pen.color(Ink.PARENT_B));
        pen.disc(a.x(), a.y(), 6.5 * size, pen.color(Ink.PARENT_A));
    }

    public static void child(Pen pen, double x, double y, double size, Ink ink) {
        pen.placed(x, y, 0, size, size, () -> {
            pen.polygon(pen.color(Ink.PAPER), -6.5, 0, 0, -8.5, 6.5, 0, 0, 8.5);
            pen.polygon(pen.color(ink), -5, 0, 0, -6.5, 5, 0, 0, 6.5);
        });
    }

    /** If the two places differ, a ring closes on the knob, which then moves and leaves a trace. */
    static void mutation(Pen pen, Point old, Point now, double size, double time) {
        double closing = old.equals(now) ? 0 : Easing.during(time, 0.05, 0.35);
        Point at = LineSegment2D.between(old, now).at(Easing.during(time, 0.4, 0.9));
        pen.faded(closing, () -> {
            pen.line(old.x(), old.y(), at.x(), at.y(), pen.tint(Ink.MUTATION, 0.55), 4 * size);
            child(pen, old.x(), old.y(), size, Ink.NEUTRAL);
            pen.ring(at.x(), at.y(), 10 * size + 14 * (1 - closing), pen.color(Ink.MUTATION), 2.5 * size);
        });
        child(pen, at.x(), at.y(), size, closing == 1 ? Ink.MUTATION : Ink.TEXT);
    }

    static void legend(Pen pen, Box row, Birth birth) {
        Box keys = row.narrow() ? row.right(150) : row.right(3 * LEGEND_COLUMN);
        List<Role> roles = List.of(Role.A, Role.B, Role.CHILD);
        List<Point> marks = IntStream.range(0, roles.size())
                .mapToObj(i -> new Point(
                        pen.text(
                                                roles.get(i).letter(),
                                                keys.column(i, 3, 0),
                                                Anchor.RIGHT,
                                                TextStyle.BOLD,
                                                roles.get(i).ink())
                                        .x()
                                - 11,
                        row.centreY()))
                .toList();
        parents(pen, marks.get(0), marks.get(1), 0.9);
        child(pen, marks.get(2).x(), row.centreY(), 1, Ink.TEXT);
        String family = Words.say(
                "rule.family",
                Words.individual(birth.parents().a()),
                Words.individual(birth.parents().b()),
                Words.individual(birth.child()));
        if (pen.width(family, TextStyle.SMALL) < row.width() - keys.width()) {
            pen.text(family, row, Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        }
    }
}
