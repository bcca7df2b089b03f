package genearcade.ui.toolkit.paint;

import genearcade.ui.toolkit.paint.DisplayList.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/** Draws shapes and text for one frame of a {@link SketchCanvas}, and notes where it can be clicked. */
public final class Pen {
    /** Which part of a text sits at the given x. Its middle is always at the given y. */
    public enum Anchor {
        LEFT(0),
        CENTRE(0.5),
        RIGHT(1);

        private final double share;

        Anchor(double share) {
            this.share = share;
        }
    }

    /** A text as it was drawn, and the room that it took. */
    public record Inscription(String text, Box box) {}

    /** The keyboard has so many stops across it. */
    record Hotspot(Box box, boolean onHover, int stops, DoubleConsumer action) {}

    final DisplayList commands = new DisplayList();
    private final Theme theme;
    final List<Hotspot> hotspots = new ArrayList<>();
    final List<Inscription> inscriptions = new ArrayList<>();
    private final List<Box> notes = new ArrayList<>();

    private Affine transform = new Affine();

    /** It draws so many pixels a unit. */
    Pen(Theme theme, double pixels) {
        this.theme = theme;
        transform.appendScale(pixels, pixels);
        apply(transform);
    }

    public Color color(Ink ink) {
        return theme.color(ink);
    }

    /** The ink thinned with paper: 0 is paper and 1 is the ink. */
    public Color tint(Ink ink, double strength) {
        return color(Ink.PAPER).interpolate(color(ink), strength);
    }

    /** The ink as a film that lets what is under it through. */
    public Color veil(Ink ink, double opacity) {
        return color(ink).deriveColor(0, 1, 1, opacity);
    }

    public void fill(Box box, Color color) {
        commands.setFill(color);
        commands.add(Operation.FILL_RECT, box.x(), box.y(), box.width(), box.height());
    }

    public void fill(Box box, double radius, Color color) {
        commands.setFill(color);
        commands.add(Operation.FILL_ROUND_RECT, box.x(), box.y(), box.width(), box.height(), 2 * radius);
    }

    public void outline(Box box, double radius, Color color, double width) {
        stroke(color, width);
        commands.add(Operation.STROKE_ROUND_RECT, box.x(), box.y(), box.width(), box.height(), 2 * radius);
    }

    public void disc(double x, double y, double radius, Color color) {
        oval(Box.around(x, y, 2 * radius, 2 * radius), color);
    }

    public void oval(Box box, Color color) {
        commands.setFill(color);
        commands.add(Operation.FILL_OVAL, box.x(), box.y(), box.width(), box.height());
    }

    public void ring(double x, double y, double radius, Color color, double width) {
        stroke(color, width);
        commands.add(Operation.STROKE_OVAL, x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A slice of a disc, between two shares of a turn clockwise from the top. */
    public void slice(double x, double y, double radius, double from, double to, Color color) {
        commands.setFill(color);
        commands.add(Operation.FILL_ARC, x - radius, y - radius, 2 * radius, 90 - 360 * from, -360 * (to - from));
    }

    public void line(double x1, double y1, double x2, double y2, Color color, double width) {
        stroke(color, width);
        commands.add(Operation.STROKE_LINE, x1, y1, x2, y2);
    }

    /** A line through points given as x, y, x, y and so on. */
    public void path(Color color, double width, double... points) {
        stroke(color, width);
        trace(points);
        commands.add(Operation.STROKE);
    }

    /** Many lines in one stroke, which is far quicker than a stroke for each. */
    public void paths(Color color, double width, List<double[]> lines) {
        stroke(color, width);
        commands.add(Operation.BEGIN_PATH);
        lines.forEach(points -> commands.add(Operation.POLYLINE, points));
        commands.add(Operation.STROKE);
    }

    public void polygon(Color color, double... points) {
        commands.setFill(color);
        trace(points);
        commands.add(Operation.FILL);
    }

    public void cross(double x, double y, double arm, Color color, double width) {
        line(x - arm, y - arm, x + arm, y + arm, color, width);
        line(x - arm, y + arm, x + arm, y - arm, color, width);
    }

    public void arrow(double x1, double y1, double x2, double y2, Color color, double width) {
        line(x1, y1, x2, y2, color, width);
        arrowHead(x2, y2, Math.atan2(y2 - y1, x2 - x1), Math.min(7, 0.42 * Math.hypot(x2 - x1, y2 - y1)), color, width);
    }

    public void arrowHead(double x, double y, double angle, double size, Color color, double width) {
        path(
                color,
                width,
                x - size * Math.cos(angle - 0.7),
                y - size * Math.sin(angle - 0.7),
                x,
                y,
                x - size * Math.cos(angle + 0.7),
                y - size * Math.sin(angle + 0.7));
    }

    public double width(String text, TextStyle style) {
        return theme.width(text, style);
    }

    /** As much of a small text as fits, for words whose length is not ours to choose. */
    public String shortened(String text, double room) {
        String fitting = text;
        for (int end = text.length() - 1; end > 0 && width(fitting, TextStyle.SMALL) > room; end--) {
            fitting = text.substring(0, end) + '…';
        }
        return fitting;
    }

    /** Returns the room that the text took. */
    public Box text(String text, double x, double y, Anchor anchor, TextStyle style, Ink ink) {
        double width = width(text, style);
        Box box = new Box(x - width * anchor.share, y - style.size / 2, width, style.size);
        commands.setFill(color(ink.forText()));
        double baseline = y + 0.36 * style.size;
        if (transform.getMxx() == theme.scale() && transform.getMyy() == theme.scale() && transform.getMxy() == 0) {
            // With no graphics card, JavaFX keeps the shapes of letters only if they are drawn unscaled.
            Point2D start = transform.transform(box.x(), baseline);
            apply(new Affine());
            commands.addText(text, theme.scaledFont(style), start.getX(), start.getY());
            apply(transform);
        } else {
            commands.addText(text, theme.font(style), box.x(), baseline);
        }
        Point2D centre = transform.transform(box.centreX(), y);
        double shrunk = Math.min(1, transform.deltaTransform(1, 0).magnitude() / theme.scale());
        inscriptions.add(new Inscription(
                text,
                Box.around(
                        centre.getX() / theme.scale(),
                        centre.getY() / theme.scale(),
                        shrunk * width,
                        shrunk * style.size)));
        return box;
    }

    /** Text in the middle of a box, and smaller if it would not fit across it. */
    public void fitted(String text, Box box, TextStyle style, Ink ink) {
        double scale = Math.min(1, box.width() / width(text, style));
        placed(box.centreX(), box.centreY(), 0, scale, scale, () -> text(text, 0, 0, Anchor.CENTRE, style, ink));
    }

    /** Text at the left edge, the middle or the right edge of a box. */
    public Box text(String text, Box box, Anchor anchor, TextStyle style, Ink ink) {
        return text(text, box.across(anchor.share), box.centreY(), anchor, style, ink);
    }

    /** Text centred on x, or as near to it as the box allows. */
    public Box textWithin(String text, double x, Box box, TextStyle style, Ink ink) {
        double half = width(text, style) / 2;
        return text(
                text, Easing.clamp(x, box.x() + half, box.right() - half), box.centreY(), Anchor.CENTRE, style, ink);
    }

    /** A remark at the right of a row, left out where it would run into the text at the left. */
    public void aside(String text, Box row, Box taken) {
        if (fitsAside(text, row, taken)) {
            text(text, row, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
        }
    }

    public boolean fitsAside(String text, Box row, Box taken) {
        return taken.right() + 8 + width(text, TextStyle.SMALL) <= row.right();
    }

    /** A word on a coloured pill, which can be read on any background. */
    public Box tag(String text, double x, double y, Anchor anchor, Ink ink) {
        double width = Math.max(18, width(text, TextStyle.SMALL_BOLD) + (text.length() > 1 ? 12 : 4));
        Box box = new Box(x - width * anchor.share, y - 9, width, 18);
        // Amber is light, so it takes dark text instead of a darker pill.
        fill(box, 9, color(ink == Ink.PARENT_B ? ink : ink.forText()));
        text(text, box, Anchor.CENTRE, TextStyle.SMALL_BOLD, ink == Ink.PARENT_B ? Ink.SOOT : Ink.PAPER);
        return box;
    }

    /** Draws a picture, and over it quiet words that end at x. The picture can keep clear of them: see {@link #notes}. */
    public void note(String text, double x, double y, Runnable picture) {
        double width = width(text, TextStyle.SMALL) + 10;
        Box box = new Box(x - width, y - 9, width, 18);
        notes.add(box);
        picture.run();
        fill(box, 4, veil(Ink.PAPER, 0.85));
        text(text, box, Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
    }

    /** The room that notes take. */
    public List<Box> notes() {
        return List.copyOf(notes);
    }

    /** A dash of 0 is a solid line. */
    public void dashed(double dash, Runnable drawing) {
        within(
                () -> commands.add(Operation.DASHES, dash == 0 ? new double[0] : new double[] {dash, dash + 2}),
                drawing);
    }

    public void faded(double opacity, Runnable drawing) {
        if (opacity > 0) {
            within(() -> commands.add(Operation.FADE, opacity), drawing);
        }
    }

    /** Draws with the origin at (x, y), turned clockwise by the angle in radians and then scaled. */
    public void placed(double x, double y, double angle, double scaleX, double scaleY, Runnable drawing) {
        Affine outer = transform;
        transform = outer.clone();
        transform.appendTranslation(x, y);
        transform.appendRotation(Math.toDegrees(angle));
        transform.appendScale(scaleX, scaleY);
        within(() -> apply(transform), drawing);
        transform = outer;
    }

    public void onClick(Box box, Runnable action) {
        hotspots.add(new Hotspot(box, false, 1, across -> action.run()));
    }

    /** Pointing is enough, and a click does the same. */
    public void onHover(Box box, Runnable action) {
        hotspots.add(new Hotspot(box, true, 1, across -> action.run()));
    }

    /** The action is told how far across the box the mouse is, from 0 up to 1. */
    public void onPoint(Box box, boolean onHover, DoubleConsumer action) {
        hotspots.add(new Hotspot(box, onHover, (int) Easing.clamp(box.width() / 12, 2, 40), action));
    }

    private void within(Runnable change, Runnable drawing) {
        commands.add(Operation.SAVE);
        change.run();
        drawing.run();
        commands.add(Operation.RESTORE);
    }

    private void stroke(Color color, double width) {
        commands.setStroke(color, width * theme.weight());
    }

    private void apply(Affine matrix) {
        commands.add(
                Operation.TRANSFORM,
                matrix.getMxx(),
                matrix.getMyx(),
                matrix.getMxy(),
                matrix.getMyy(),
                matrix.getTx(),
                matrix.getTy());
    }

    private void trace(double[] points) {
        commands.add(Operation.BEGIN_PATH);
        commands.add(Operation.POLYLINE, points);
    }
}
