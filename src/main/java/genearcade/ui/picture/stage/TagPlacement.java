package genearcade.ui.picture.stage;

import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Places the highlighted individuals' letters beside them, inside the stage and clear of each other and of the players. */
final class TagPlacement {
    private static final double STEP = 20;
    private static final int DIRECTIONS = 8;

    private final Pen pen;
    private final Box stage;
    private final List<Box> taken;

    TagPlacement(Pen pen, Box stage) {
        this.pen = pen;
        taken = new ArrayList<>(pen.notes());
        this.stage = stage.inset(11, 11);
    }

    /** Keeps letters off something else that is on the stage. */
    void avoid(Box box) {
        taken.add(box);
    }

    void place(Role role, double x, double y) {
        double insideX = Easing.clamp(x, stage.x(), stage.right());
        double insideY = Easing.clamp(y, stage.y(), stage.bottom());
        double step = insideX < stage.centreX() ? STEP : -STEP;
        double at = insideX;
        double row = insideY;
        while (collides(at, row)) {
            at += step;
            if (at < stage.x() || at > stage.right()) {
                at = insideX;
                row = nextRow(row, insideY);
            }
        }
        taken.add(role.tag(pen, at, row));
    }

    /** The rows below the first are tried as far as the stage goes, and then those above it. */
    private double nextRow(double row, double first) {
        return row >= first && row + STEP <= stage.bottom() ? row + STEP : Math.min(row, first) - STEP;
    }

    /** Places the letter on a line from its player, starting with the direction given in radians and going round. */
    void pointAt(Role role, double x, double y, double direction, double distance) {
        for (int attempt = 0; attempt < 3 * DIRECTIONS; attempt++) {
            int turns = (attempt % DIRECTIONS + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
            double angle = direction + 2 * Math.PI * turns / DIRECTIONS;
            double reach = distance + STEP * Math.floorDiv(attempt, DIRECTIONS);
            double atX = x + reach * Math.cos(angle);
            double atY = y + reach * Math.sin(angle);
            if (stage.contains(atX, atY) && !collides(atX, atY)) {
                pen.line(Easing.mix(x, atX, 0.3), Easing.mix(y, atY, 0.3), atX, atY, pen.color(role.ink()), 1.5);
                taken.add(role.tag(pen, atX, atY));
                return;
            }
        }
        place(role, x, y - distance);
    }

    /** Places a name on a line from its player, as near above or below it as there is room. With none, it is left out. */
    void name(String text, Point player, Ink ink) {
        double width = pen.width(text, TextStyle.SMALL_BOLD) + 12;
        double x = Easing.clamp(player.x(), stage.x() + width / 2, stage.right() - width / 2);
        IntStream.range(0, 2 * DIRECTIONS)
                .mapToObj(attempt -> Box.around(
                        x,
                        player.y() + (attempt % 2 == 0 ? -1 : 1) * STEP * (1 + Math.floorDiv(attempt, 2)),
                        width,
                        18))
                .filter(tag -> stage.contains(x, tag.centreY()))
                .filter(tag -> taken.stream()
                        .noneMatch(other -> other.inset(-width / 2, -9).contains(x, tag.centreY())))
                .findFirst()
                .ifPresent(tag -> {
                    pen.line(player.x(), player.y(), x, tag.centreY(), pen.veil(ink, 0.5), 1);
                    taken.add(pen.tag(text, x, tag.centreY(), Pen.Anchor.CENTRE, ink));
                });
    }

    boolean shows(Point place) {
        return stage.inset(-11, -11).contains(place.x(), place.y());
    }

    /** A quiet word about a player, so far from it or a little further. With no room, it is left out. */
    void remark(String text, Point player, double distance) {
        double width = pen.width(text, TextStyle.SMALL) + 8;
        for (int attempt = 0; attempt < 2 * DIRECTIONS; attempt++) {
            int turns = (attempt % DIRECTIONS + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
            double angle = 2 * Math.PI * turns / DIRECTIONS - Math.PI / 2;
            double reach = distance + STEP * Math.floorDiv(attempt, DIRECTIONS);
            double x = player.x() + (reach + width / 2) * Math.cos(angle);
            double y = player.y() + (reach + 8) * Math.sin(angle);
            if (stage.inset(width / 2 - 11, -3).contains(x, y)
                    && taken.stream()
                            .noneMatch(other -> other.inset(-width / 2, -8).contains(x, y))) {
                Box label = Box.around(x, y, width, 16);
                pen.line(
                        Easing.mix(player.x(), x, 0.25),
                        Easing.mix(player.y(), y, 0.25),
                        x,
                        y,
                        pen.color(Ink.NEUTRAL),
                        1);
                pen.fill(label, 5, pen.color(Ink.PAPER));
                pen.text(text, label, Pen.Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
                taken.add(label);
                return;
            }
        }
    }

    /** Rings the spot at which a child's game left its parents'. */
    void departure(double x, double y) {
        pen.ring(x, y, 13, pen.color(Ink.CHALK), 5);
        pen.dashed(3, () -> pen.ring(x, y, 13, pen.color(Ink.REFLEX), 2.5));
    }

    private boolean collides(double x, double y) {
        return taken.stream().anyMatch(box -> box.inset(-9, -9).contains(x, y));
    }

    /** For a player who is out of sight: the letter at the edge, with an arrow. */
    void offStage(Role role, boolean ahead) {
        double x = ahead ? stage.right() - 18 : stage.x() + 18;
        // High up, where it points at no bystander.
        double first = stage.y() + Math.min(44, stage.height() / 2);
        double y = first;
        while (collides(x, y)) {
            y = nextRow(y, first);
        }
        double way = ahead ? 1 : -1;
        pen.arrow(x, y, x + 26 * way, y, pen.color(role.ink()), 2);
        taken.add(role.tag(pen, x, y));
    }
}
