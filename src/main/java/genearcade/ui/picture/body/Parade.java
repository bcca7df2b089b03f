package genearcade.ui.picture.body;

import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.race.CarBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import javafx.scene.paint.Color;

/**
 * A run's champions in a row, over the spread of each part through the same generations.
 *
 * @param censuses in order, up to the generation on show
 * @param reach the last generation that there is room for, so that the cars stay in their places as the run goes on
 * @param moves the generations that were the first on another track
 */
public record Parade(List<Census> censuses, int reach, Set<Integer> moves) {
    private static final double LINE = 16;
    private static final double NARROWEST_SLOT = 58;
    private static final double FIGURE = 44;
    private static final int MOST_CARS = 8;

    public Census latest() {
        return censuses.get(censuses.size() - 1);
    }

    /** A click is told to {@code goTo} as a generation. */
    public void paint(Pen pen, Box whole, IntConsumer goTo) {
        double names = Math.max(CarSheet.names(pen), pen.width(Words.say("chart.generation"), TextStyle.SMALL)) + 8;
        Box box = whole.withoutLeft(names).withoutRight(FIGURE - NARROWEST_SLOT / 2);
        int slots =
                (int) Easing.clamp(box.width() / NARROWEST_SLOT, 3, Easing.clamp(reach - first() + 1, 3, MOST_CARS));
        double slot = box.width() / slots;
        Box cars = box.top(Math.min(0.42 * box.height(), slot / BodyArt.SLIMNESS + 2 * LINE));
        pen.text(Words.say("chart.generation"), whole.top(LINE), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        int shown = 0;
        for (int i = 0; i < slots && shown < latest().generation(); i++) {
            Census census = nearest(first() + (reach - first()) * i / (slots - 1.0));
            if (census.generation() > shown) {
                champion(pen, cars.column(i, slots, 0), census);
                pen.onClick(cars.column(i, slots, 0), () -> goTo.accept(census.generation()));
                shown = census.generation();
            }
        }
        Box rows = box.withoutTop(cars.height() + 4).inset(slot / 2, 0);
        for (CarPart part : CarPart.ALL) {
            Box row = rows.row(part.index(), CarPart.ALL.size()).inset(0, 3);
            pen.text(part.title(), whole.on(row), Anchor.LEFT, TextStyle.SMALL_BOLD, Ink.TEXT);
            spread(pen, row, part);
            if (row.height() >= 2 * LINE && slot >= 2 * FIGURE) {
                pen.text(CarPart.size(1), row.x() - 4, row.y() + 6, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
                pen.text(CarPart.size(0), row.x() - 4, row.bottom() - 6, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
            }
        }
        for (int move : moves) {
            double x = x(rows, move - 0.5);
            pen.dashed(4, () -> pen.line(x, rows.y(), x, rows.bottom(), pen.color(Ink.TEXT), 1.5));
        }
    }

    private int first() {
        return censuses.get(0).generation();
    }

    private Census nearest(double generation) {
        return Collections.min(
                censuses, Comparator.comparingDouble(census -> Math.abs(census.generation() - generation)));
    }

    private double x(Box row, double generation) {
        return row.across((generation - first()) / Math.max(1, reach - first()));
    }

    @SuppressWarnings("ReferenceEquality") // It is one of the list.
    private void champion(Pen pen, Box box, Census census) {
        boolean now = census == latest();
        Box car = box.inset(3, LINE + 1);
        pen.text(
                Words.say("number.large", census.generation()), box.top(LINE), Anchor.CENTRE, TextStyle.BOLD, Ink.TEXT);
        new BodyArt(census.champion())
                .paint(
                        pen,
                        car.centreX(),
                        car.centreY(),
                        Math.PI / 2,
                        Math.min(car.height(), car.width() / BodyArt.SLIMNESS),
                        BodyArt.livery(pen, pen.color(now ? Ink.BEST : Ink.NEUTRAL)));
        pen.text(
                pen.shortened(census.scores().brief(census.score()), box.width() - 4),
                box.bottom(LINE),
                Anchor.CENTRE,
                TextStyle.SMALL_BOLD,
                now ? Ink.BEST : Ink.MUTED);
    }

    private void spread(Pen pen, Box row, CarPart part) {
        pen.fill(row, pen.color(Ink.PANEL));
        // Tyres are too dark for a dark window's paper.
        Ink ink = part == CarPart.TYRES ? Ink.GENE_DARK : part.ink();
        band(pen, row, part, 0, pen.veil(ink, 0.2));
        band(pen, row, part, 0.25, pen.veil(ink, 0.4));
        pen.path(pen.color(ink.forText()), 2, trace(row, part, censuses, 0.5).toArray());
        double x = x(row, latest().generation());
        for (CarBody car :
                latest().cars().subList(0, Math.min(100, latest().cars().size()))) {
            pen.disc(x, y(row, part.sizeIn(car)), 2, pen.color(ink));
        }
        double median = latest().quantile(part, 0.5);
        pen.text(
                CarPart.size(median),
                x + 6,
                Easing.clamp(y(row, median), row.y() + 6, row.bottom() - 6),
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        censuses.forEach(census -> census.builtByHand()
                .ifPresent(built -> pen.ring(
                        x(row, census.generation() - 1), y(row, part.sizeIn(built)), 4.5, pen.color(Ink.FOCUS), 2.5)));
    }

    /** All the cars but a share at either end. */
    private void band(Pen pen, Box row, CarPart part, double leftOut, Color color) {
        List<Census> back = new ArrayList<>(censuses);
        Collections.reverse(back);
        pen.polygon(
                color,
                DoubleStream.concat(trace(row, part, censuses, leftOut), trace(row, part, back, 1 - leftOut))
                        .toArray());
    }

    private DoubleStream trace(Box row, CarPart part, List<Census> along, double share) {
        return along.stream()
                .flatMapToDouble(
                        census -> DoubleStream.of(x(row, census.generation()), y(row, census.quantile(part, share))));
    }

    private static double y(Box row, double size) {
        return row.bottom() - size * row.height();
    }
}
