package genearcade.ui.picture.stage;

import genearcade.evolution.genome.Genome;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.world.geometry.Point;
import genearcade.world.race.CarBody;
import java.util.List;
import java.util.function.Function;
import javafx.scene.paint.Color;

/**
 * A car from above, drawn from its body's genes. Its own units have the nose toward +x, and the largest car within 1 by
 * {@link #SLIMNESS}.
 */
public record BodyArt(CarBody body) {
    public static final double SLIMNESS = 0.62;

    /** The order in which the parts are drawn. */
    public static final List<CarPart> BOTTOM_UP =
            List.of(CarPart.BUMPERS, CarPart.TYRES, CarPart.LENGTH, CarPart.ENGINE, CarPart.WING);

    /** On a stage, such a car is drawn so much longer than the usual one, so that its parts can be seen. */
    static final double LARGER = 1.35;

    /** A shorter car is drawn without treads, cylinders and stripes. */
    private static final double DETAILED = 54;

    private static final double EDGE = 0.009;
    private static final double WHEELS_FROM = 0.125;

    /** The genome must be of a setup whose cars evolve. */
    public static BodyArt of(Genome genome) {
        return new BodyArt(CarBody.of(CarPart.ALL.stream()
                .map(part -> genome.gene(part.geneIn(genome)))
                .toList()));
    }

    /** Each part in its own colour, on a chassis of the given one. */
    public static Function<CarPart, Color> livery(Pen pen, Color chassis) {
        return part -> part == CarPart.LENGTH ? chassis : pen.color(part.ink());
    }

    /** As large as fits, facing right. */
    public void portrait(Pen pen, Box box, Function<CarPart, Color> colors) {
        paint(pen, box.centreX(), box.centreY(), 0, lengthIn(box), colors);
    }

    public void portrait(Pen pen, Box box, Ink chassis) {
        portrait(pen, box, livery(pen, pen.color(chassis)));
    }

    /** The length of a portrait. */
    public static double lengthIn(Box box) {
        return Math.max(0, Math.min(box.width(), box.height() / SLIMNESS));
    }

    /** Where to point at a part in a portrait. */
    public Point placeOf(CarPart part, Box box) {
        Point own = switch (part) {
            case ENGINE -> new Point(engine().centreX(), 0);
            case TYRES -> new Point(frontAxle(), -WHEELS_FROM - tyreWidth() / 2);
            case WING -> new Point(wing().centreX(), 0.75 * wing().y());
            case BUMPERS -> new Point(nose() + bumperDepth() / 2, 0.04 + 0.16 * body.bumpers());
            case LENGTH -> new Point(frontAxle(), 0);
        };
        return new Point(box.centreX() + own.x() * lengthIn(box), box.centreY() + own.y() * lengthIn(box));
    }

    /** The place and length are in the stage's units, and the heading is the world's. */
    public void paint(Pen pen, double x, double y, double heading, double length, Function<CarPart, Color> colors) {
        pen.placed(
                x,
                y,
                -heading,
                length,
                length,
                () -> BOTTOM_UP.forEach(part -> paint(pen, part, colors.apply(part), length >= DETAILED)));
    }

    /** One part alone, where it is in a portrait. */
    public void paintPart(Pen pen, Box box, CarPart part, Color color) {
        double length = lengthIn(box);
        pen.placed(box.centreX(), box.centreY(), 0, length, length, () -> paint(pen, part, color, length >= DETAILED));
    }

    /** The car that is a share of the way from this one to another. */
    public BodyArt toward(BodyArt other, double share) {
        return new BodyArt(CarBody.of(CarPart.ALL.stream()
                .map(part -> Easing.mix(part.sizeIn(body), part.sizeIn(other.body), share))
                .toList()));
    }

    private void paint(Pen pen, CarPart part, Color color, boolean detailed) {
        switch (part) {
            case ENGINE -> engine(pen, color, detailed);
            case TYRES -> tyres(pen, color, detailed);
            case WING -> wing(pen, color, detailed);
            case BUMPERS -> bumpers(pen, color, detailed);
            case LENGTH -> chassis(pen, color, detailed);
        }
    }

    private double nose() {
        return 0.29 + 0.125 * body.length();
    }

    private double frontAxle() {
        return nose() - 0.115;
    }

    private double rearAxle() {
        return 0.15 - nose();
    }

    private double tyreWidth() {
        return 0.014 + 0.15 * body.tyres();
    }

    private double tyreLength() {
        return 0.085 + 0.085 * body.tyres();
    }

    private double bumperDepth() {
        return 0.012 + 0.06 * body.bumpers();
    }

    private Box engine() {
        double half = 0.03 + 0.085 * body.engine();
        return new Box(0.08 - nose(), -half, 0.06 + 0.22 * body.engine(), 2 * half);
    }

    private Box wing() {
        return Box.around(-nose() - 0.008, 0, 0.016 + 0.12 * body.wing(), 0.05 + 0.54 * body.wing());
    }

    private void bumpers(Pen pen, Color color, boolean detailed) {
        Box front = new Box(nose(), -0.05 - 0.22 * body.bumpers(), bumperDepth(), 0.1 + 0.44 * body.bumpers());
        double room = frontAxle() - rearAxle() - tyreLength() - 0.04;
        for (int side : new int[] {-1, 1}) {
            double y = side * (0.095 + 0.165 * body.bumpers());
            Box rail = Box.around((frontAxle() + rearAxle()) / 2, y, room, 0.7 * bumperDepth());
            if (detailed) {
                for (double along : new double[] {0.28, 0.72}) {
                    pen.fill(Box.around(rail.across(along), y / 2, 0.012, Math.abs(y)), pen.color(Ink.STONE));
                }
            }
            edged(pen, rail, rail.height() / 2, color, detailed);
        }
        edged(pen, front, front.width() / 2, color, detailed);
        if (detailed) {
            for (double y = 0.035; y < front.bottom() - 0.045; y += 0.07) {
                for (int side : new int[] {-1, 1}) {
                    pen.fill(Box.around(front.centreX(), side * y, front.width(), 0.024), pen.veil(Ink.CHALK, 0.6));
                }
            }
        }
    }

    private void tyres(Pen pen, Color color, boolean detailed) {
        for (double x : new double[] {rearAxle(), frontAxle()}) {
            pen.fill(Box.around(x, 0, 0.02, 2 * WHEELS_FROM + 0.01), pen.color(Ink.STONE));
            for (int side : new int[] {-1, 1}) {
                Box tyre = Box.around(x, side * (WHEELS_FROM + tyreWidth() / 2), tyreLength(), tyreWidth());
                edged(pen, tyre, Math.min(0.024, tyreWidth() / 2), color, detailed);
                int ribs = detailed ? 1 + (int) (tyreWidth() / 0.04) : 1;
                for (int groove = 1; groove < ribs; groove++) {
                    pen.fill(
                            Box.around(x, tyre.y() + groove * tyre.height() / ribs, 0.8 * tyre.width(), 0.006),
                            pen.veil(Ink.CHALK, 0.3));
                }
            }
        }
    }

    private void chassis(Pen pen, Color color, boolean detailed) {
        pen.polygon(pen.color(Ink.SOOT), hull(EDGE));
        pen.polygon(color, hull(0));
        double seat = Math.max(engine().right() + 0.06, 0.02);
        if (detailed) {
            pen.fill(new Box(seat, -0.012, nose() - seat, 0.024), pen.veil(Ink.CHALK, 0.6));
        }
        pen.oval(Box.around(seat + 0.008, 0, 0.12, 0.088), pen.color(Ink.SOOT));
        pen.disc(seat, 0, 0.029, pen.color(Ink.CHALK));
    }

    private double[] hull(double margin) {
        double end = nose() + margin;
        return CarArt.mirrored(
                -end,
                0.045 + margin,
                0.07 - nose(),
                0.09 + margin,
                -0.04,
                0.108 + margin,
                0.07,
                0.098 + margin,
                frontAxle() - 0.02,
                0.06 + margin,
                end - 0.02,
                0.04 + margin,
                end,
                0.025 + margin);
    }

    private void engine(Pen pen, Color color, boolean detailed) {
        Box block = engine();
        edged(pen, block, 0.018, color, detailed);
        int cylinders = detailed ? 1 + (int) Math.round(4 * body.engine()) : 0;
        int banks = body.engine() < 0.3 ? 1 : 2;
        for (int i = 0; i < cylinders * banks; i++) {
            Box head = block.inset(0.008, 0.008).column(i / banks, cylinders, 0).row(i % banks, banks);
            double radius = 0.4 * Math.min(head.width(), head.height());
            pen.disc(head.centreX(), head.centreY(), radius, pen.veil(Ink.CHALK, 0.9));
            pen.disc(head.centreX(), head.centreY(), 0.5 * radius, pen.color(Ink.SOOT));
        }
    }

    private void wing(Pen pen, Color color, boolean detailed) {
        Box wing = wing();
        edged(pen, wing, 0.006, color, detailed);
        if (detailed) {
            pen.fill(wing.between(0.25, 0.38), pen.veil(Ink.CHALK, 0.45));
            for (double y : new double[] {wing.y(), wing.bottom()}) {
                pen.fill(Box.around(wing.centreX(), y, wing.width() + 0.03, 0.016), 0.008, pen.color(Ink.SOOT));
            }
        }
    }

    /** A large part has a dark edge, and a small one a light edge, which sets it off from the road. */
    private static void edged(Pen pen, Box part, double radius, Color color, boolean detailed) {
        double edge = detailed ? EDGE : 1.4 * EDGE;
        pen.fill(part.inset(-edge, -edge), radius + edge, pen.color(detailed ? Ink.SOOT : Ink.CHALK));
        pen.fill(part, radius, color);
    }
}
