package genearcade.ui.picture.stage;

import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.race.CarBody;

/** A car drawn large, with the size of each part beside it or under it. */
public final class CarSheet {
    private static final double ROW = 17;
    private static final double HEIGHT = ROW * CarPart.ALL.size();

    private CarSheet() {}

    /** The sizes are left out where they would leave the car no room. */
    public static void paint(Pen pen, Box box, CarBody body, Ink chassis) {
        double sizes = names(pen) + 96;
        Box beside = box.withoutRight(sizes + 10);
        Box above = box.withoutBottom(HEIGHT + 6);
        double least = Math.max(100, Math.min(150, BodyArt.lengthIn(box)));
        boolean fitsBeside = box.height() >= HEIGHT && BodyArt.lengthIn(beside) >= least;
        boolean fitsUnder = box.width() >= sizes && BodyArt.lengthIn(above) >= least;
        if (fitsBeside && (!fitsUnder || BodyArt.lengthIn(beside) >= BodyArt.lengthIn(above))) {
            double length = BodyArt.lengthIn(beside);
            Box both =
                    Box.around(box.centreX(), box.centreY(), Math.min(box.width(), length + sizes + 70), box.height());
            new BodyArt(body).portrait(pen, both.left(length), chassis);
            sizes(pen, both.withoutLeft(length + 10).atMostTall(1.3 * HEIGHT), body);
        } else if (fitsUnder) {
            double height = BodyArt.SLIMNESS * BodyArt.lengthIn(above);
            Box both = box.atMostTall(height + 6 + HEIGHT);
            new BodyArt(body).portrait(pen, both.top(height), chassis);
            sizes(pen, both.bottom(HEIGHT).inset(Math.max(0, box.width() - sizes - 60) / 2, 0), body);
        } else {
            new BodyArt(body).portrait(pen, box, chassis);
        }
    }

    /** The size of each part, for a screen reader. */
    public static String describe(CarBody body) {
        return Words.list(CarPart.ALL.stream()
                .map(part -> Words.say("menu.part", part.title(), CarPart.size(part.sizeIn(body))))
                .toList());
    }

    /** The width of the longest part's name. */
    public static double names(Pen pen) {
        return CarPart.ALL.stream()
                .mapToDouble(part -> pen.width(part.title(), TextStyle.SMALL_BOLD))
                .max()
                .orElseThrow();
    }

    private static void sizes(Pen pen, Box box, CarBody body) {
        for (CarPart part : CarPart.ALL) {
            Box row = box.row(part.index(), CarPart.ALL.size());
            Box bar = row.withoutLeft(names(pen) + 4).withoutRight(42).atMostTall(9);
            pen.text(part.title(), row, Pen.Anchor.LEFT, TextStyle.SMALL, Ink.TEXT);
            pen.fill(bar, 3, pen.tint(Ink.LINE, 0.7));
            pen.fill(bar.between(0, part.sizeIn(body)), 3, pen.color(part.ink()));
            pen.text(CarPart.size(part.sizeIn(body)), row, Pen.Anchor.RIGHT, TextStyle.SMALL_BOLD, Ink.TEXT);
        }
    }
}
