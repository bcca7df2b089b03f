package genearcade.ui.picture.stage;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.RayBands;
import genearcade.world.geometry.Point;
import java.util.Arrays;
import javafx.scene.paint.Color;

/** A car from above, for the two driving worlds. */
public final class CarArt {
    /** A shorter car is drawn without its roof and lamps. */
    private static final double DETAILED = 30;

    private static final double RIM = 2.2;
    private static final int SPIKES = 7;

    /** The dark outline with its four wheels, for a car of length and width 1 that faces right. */
    private static final double[] CHASSIS = mirrored(
            -0.5, 0.4, -0.4, 0.5, -0.38, 0.62, -0.18, 0.62, -0.17, 0.5, 0.14, 0.5, 0.15, 0.62, 0.34, 0.62, 0.36, 0.48,
            0.5, 0.3);

    private static final double[] BODY = mirrored(-0.46, 0.33, -0.38, 0.42, 0.33, 0.42, 0.465, 0.25);

    private CarArt() {}

    /** A whole outline from the points of one side. */
    static double[] mirrored(double... side) {
        double[] whole = Arrays.copyOf(side, 2 * side.length);
        for (int i = 0; i < side.length; i += 2) {
            whole[whole.length - 2 - i] = side[i];
            whole[whole.length - 1 - i] = -side[i + 1];
        }
        return whole;
    }

    /** The place and size are in the stage's units, and the heading is the world's. */
    public static void paint(Pen pen, double x, double y, double heading, double length, double width, Color body) {
        pen.placed(x, y, -heading, length, width, () -> {
            Color dark = pen.color(Ink.SOOT);
            pen.polygon(dark, CHASSIS);
            pen.polygon(body, BODY);
            pen.polygon(
                    dark.interpolate(pen.color(Ink.CHALK), 0.15),
                    0.04,
                    -0.27,
                    0.2,
                    -0.34,
                    0.24,
                    0,
                    0.2,
                    0.34,
                    0.04,
                    0.27);
            if (length >= DETAILED) {
                pen.fill(new Box(-0.24, -0.27, 0.28, 0.54), body.interpolate(pen.color(Ink.CHALK), 0.35));
                pen.fill(new Box(-0.32, -0.27, 0.08, 0.54), dark);
                pen.fill(new Box(0.39, -0.27, 0.06, 0.16), pen.color(Ink.CHALK));
                pen.fill(new Box(0.39, 0.11, 0.06, 0.16), pen.color(Ink.CHALK));
            }
        });
    }

    /**
     * A car that stands out, by a white rim. Under others that would hide it, it is a rim of its own colour instead,
     * wider for each one that is {@code covering} it.
     */
    static void highlighted(Pen pen, Point at, double heading, double length, double width, Color body, int covering) {
        rim(pen, at, heading, length, width, body, covering);
        if (covering == 0) {
            paint(pen, at.x(), at.y(), heading, length, width, body);
        }
    }

    static void rim(Pen pen, Point at, double heading, double length, double width, Color body, int covering) {
        double rim = RIM * (1 + 1.4 * covering);
        pen.placed(
                at.x(),
                at.y(),
                -heading,
                1,
                1,
                () -> pen.fill(
                        Box.around(0, 0, length + 2 * rim, 1.16 * width + 2 * rim),
                        rim + width / 3,
                        covering == 0 ? pen.color(Ink.CHALK) : body));
    }

    /** The flash where a car met a wall. */
    static void impact(Pen pen, double x, double y, double radius, Color color) {
        double[] star = new double[4 * SPIKES];
        for (int corner = 0; corner < 2 * SPIKES; corner++) {
            double reach = corner % 2 == 0 ? radius : 0.45 * radius;
            star[2 * corner] = x + reach * Math.cos(Math.PI * corner / SPIKES + 0.3);
            star[2 * corner + 1] = y + reach * Math.sin(Math.PI * corner / SPIKES + 0.3);
        }
        pen.polygon(color, star);
    }

    /** A chequered line between two points of the stage. */
    public static void finishLine(Pen pen, double x1, double y1, double x2, double y2) {
        int squares = 8;
        double side = Math.hypot(x2 - x1, y2 - y1) / squares;
        pen.placed(x1, y1, Math.atan2(y2 - y1, x2 - x1), side, side, () -> {
            for (int i = 0; i < 2 * squares; i++) {
                int column = i / 2;
                pen.fill(new Box(column, i % 2 - 1, 1, 1), pen.color((column + i) % 2 == 0 ? Ink.SOOT : Ink.CHALK));
            }
        });
    }

    /** Three rays, each as long as its band. */
    static void situation(Pen pen, Box box, int situation) {
        double side = Math.min(box.width(), box.height());
        Box square = Box.around(box.centreX(), box.centreY(), side, side);
        pen.fill(square, 3, pen.color(Ink.PANEL));
        for (int ray = 0; ray < Ink.RAYS.size(); ray++) {
            double length = 0.17 * side * (RayBands.band(situation, ray) + 1);
            double angle = 0.55 * (ray - 1);
            pen.line(
                    square.centreX(),
                    square.bottom() - 3,
                    square.centreX() + length * Math.sin(angle),
                    square.bottom() - 3 - length * Math.cos(angle),
                    pen.color(Ink.RAYS.get(ray)),
                    2.5);
        }
    }
}
