package genearcade.ui.picture.genome;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Crossover and mutation as they happen to a car. Each part has the colour of where it came from. */
final class CarFamily {
    private static final double LINE = 19;
    private static final double LIST = 250;

    /** A shorter car has no room for a letter on each part. */
    private static final double LETTERED = 100;

    private CarFamily() {}

    /** The child stands between its parents, whose parts move into it. Where it differs from their cross, it has mutated. */
    static void crossover(Pen pen, Box box, Birth birth, Genome child, double time) {
        Box cars = cars(box);
        List<Individual> parents = List.of(birth.parents().a(), birth.parents().b());
        List<Box> places = List.of(cars.column(0, 3, 26), cars.column(2, 3, 26));
        Box middle = portrait(cars.column(1, 3, 26));
        for (int side = 0; side < 2; side++) {
            Role role = side == 0 ? Role.A : Role.B;
            Box place = portrait(places.get(side));
            BodyArt.of(parents.get(side).genome())
                    .portrait(pen, place, part -> shade(pen, part, pen.color(role.ink())));
            name(pen, place, role, Words.individual(parents.get(side)));
            double gap = side == 0 ? (place.right() + middle.x()) / 2 : (middle.right() + place.x()) / 2;
            double way = side == 0 ? 10 : -10;
            pen.arrow(gap - way, middle.centreY(), gap + way, middle.centreY(), pen.color(role.ink()), 2.5);
        }
        name(pen, middle, Role.CHILD, Words.individual(birth.child()));
        IntFunction<Color> colors = gene -> color(pen, birth, child, gene);
        IntToDoubleFunction arrived = gene -> Easing.inTurn(time, 0.1, 0.95, child.length() - 1 - gene, child.length());
        BodyArt car = BodyArt.of(child);
        for (CarPart part : BodyArt.BOTTOM_UP) {
            int gene = part.geneIn(child);
            int giver = birth.recombination().shareOfB(gene) > 0.5 ? 1 : 0;
            double way = arrived.applyAsDouble(gene);
            pen.faded(
                    Math.min(1, 8 * way),
                    () -> BodyArt.of(parents.get(giver).genome())
                            .toward(car, way)
                            .paintPart(
                                    pen,
                                    portrait(places.get(giver)).toward(middle, way),
                                    part,
                                    shade(pen, part, colors.apply(gene))));
        }
        for (CarPart part : CarPart.ALL) {
            int gene = part.geneIn(child);
            if (arrived.applyAsDouble(gene) == 1 && middle.width() >= LETTERED) {
                Point at = car.placeOf(part, middle);
                if (mutated(birth, child, gene)) {
                    ring(pen, at, 1);
                } else {
                    giver(birth, gene).ifPresent(role -> letter(pen, at, role));
                }
            }
        }
        list(
                pen,
                box,
                child,
                colors,
                arrived,
                gene -> giver(birth, gene)
                                .filter(any -> !mutated(birth, child, gene))
                                .map(role -> role.letter() + " ")
                                .orElse("")
                        + CarPart.size(child.gene(gene)));
    }

    /** The car as it was, beside the one that changes. */
    static void mutation(Pen pen, Box box, MutationEvent mutation, double time) {
        Box cars = listed(box) ? cars(box) : box.withoutBottom(LINE);
        Box old = portrait(cars.column(0, 2, 40));
        Box now = portrait(cars.column(1, 2, 40));
        Genome before = mutation.before();
        Genome after = mutation.after().genome();
        IntFunction<Color> inherited = gene ->
                mutation.birth().map(birth -> color(pen, birth, before, gene)).orElse(pen.color(Ink.NEUTRAL));
        IntFunction<Color> colors =
                gene -> mutation.changed(gene) && time > 0.3 ? pen.color(Ink.MUTATION) : inherited.apply(gene);
        BodyArt.of(before).portrait(pen, old, part -> shade(pen, part, inherited.apply(part.geneIn(before))));
        BodyArt car = BodyArt.of(before).toward(BodyArt.of(after), Easing.during(time, 0.4, 0.9));
        car.portrait(pen, now, part -> shade(pen, part, colors.apply(part.geneIn(after))));
        name(pen, old, Role.ORIGINAL, Words.say("diagram.before"));
        name(pen, now, mutation.role(), Words.say("diagram.after"));
        double gap = (old.right() + now.x()) / 2;
        pen.arrow(gap - 14, now.centreY(), gap + 14, now.centreY(), pen.color(Ink.MUTED), 2.5);
        CarPart.ALL.stream()
                .filter(part -> mutation.changed(part.geneIn(after)))
                .forEach(part -> ring(pen, car.placeOf(part, now), Easing.during(time, 0.05, 0.35)));
        if (!listed(box) && time > 0.65) {
            pen.text(
                    pen.shortened(changes(mutation), 0.92 * box.width()),
                    box.on(now.below(LINE, LINE)),
                    Anchor.CENTRE,
                    TextStyle.SMALL_BOLD,
                    Ink.MUTATION);
        }
        list(
                pen,
                box,
                after,
                colors,
                gene -> 1,
                gene -> mutation.changed(gene) && time > 0.65
                        ? Words.say("car.resized", before.gene(gene), after.gene(gene))
                        : CarPart.size(before.gene(gene)));
    }

    /** In one line, for where the list has no room. */
    private static String changes(MutationEvent mutation) {
        Genome after = mutation.after().genome();
        long driver = IntStream.range(0, after.length() - CarPart.ALL.size())
                .filter(mutation::changed)
                .count();
        return Stream.concat(
                        CarPart.ALL.stream()
                                .filter(part -> mutation.changed(part.geneIn(after)))
                                .map(part -> Words.say(
                                        "menu.part",
                                        part.title(),
                                        Words.say(
                                                "car.resized",
                                                mutation.before().gene(part.geneIn(after)),
                                                after.gene(part.geneIn(after))))),
                        driver == 0
                                ? Stream.empty()
                                : Stream.of(Words.say(
                                        "menu.part", Words.say("car.driver"), Words.say("car.driver.genes", driver))))
                .collect(Collectors.joining(" · "));
    }

    /** A chassis is paler than the parts on it, or they would merge into one blot. */
    private static Color shade(Pen pen, CarPart part, Color color) {
        return part == CarPart.LENGTH ? color.interpolate(pen.color(Ink.CHALK), 0.45) : color;
    }

    private static boolean mutated(Birth birth, Genome child, int gene) {
        return child.gene(gene) != birth.unmutated().gene(gene);
    }

    /** Empty for a blend of the two. */
    private static Optional<Role> giver(Birth birth, int gene) {
        double share = birth.recombination().shareOfB(gene);
        return share == 0 ? Optional.of(Role.A) : share == 1 ? Optional.of(Role.B) : Optional.empty();
    }

    private static Color color(Pen pen, Birth birth, Genome child, int gene) {
        return mutated(birth, child, gene)
                ? pen.color(Ink.MUTATION)
                : pen.color(Ink.PARENT_A)
                        .interpolate(
                                pen.color(Ink.PARENT_B), birth.recombination().shareOfB(gene));
    }

    private static boolean listed(Box box) {
        return box.width() >= LIST + 380 && box.height() >= 15 * (CarPart.ALL.size() + 1);
    }

    private static Box cars(Box box) {
        return listed(box) ? box.withoutRight(LIST + 20) : box;
    }

    /** The room that a car takes in a column, with a line for its name under it. */
    private static Box portrait(Box column) {
        Box above = column.withoutBottom(LINE);
        double length = BodyArt.lengthIn(above);
        return Box.around(above.centreX(), above.centreY(), length, BodyArt.SLIMNESS * length);
    }

    private static void name(Pen pen, Box portrait, Role role, String name) {
        Box line = portrait.below(0, LINE);
        double start = line.centreX() - (pen.width(name, TextStyle.SMALL) + 22) / 2;
        role.tag(pen, start + 9, line.centreY());
        pen.text(name, start + 22, line.centreY(), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
    }

    private static void letter(Pen pen, Point at, Role role) {
        pen.disc(at.x(), at.y(), 10.5, pen.color(Ink.PAPER));
        role.tag(pen, at.x(), at.y());
    }

    /** It closes in from 0 to 1. */
    private static void ring(Pen pen, Point at, double closed) {
        pen.faded(closed, () -> {
            pen.ring(at.x(), at.y(), 30 - 16 * closed, pen.color(Ink.PAPER), 5);
            pen.ring(at.x(), at.y(), 30 - 16 * closed, pen.color(Ink.MUTATION), 2.5);
        });
    }

    /** The genes themselves, where there is room: a bar for each part, and a square for each of the driver's. */
    private static void list(
            Pen pen,
            Box box,
            Genome genome,
            IntFunction<Color> colors,
            IntToDoubleFunction shown,
            IntFunction<String> values) {
        if (!listed(box)) {
            return;
        }
        int rows = CarPart.ALL.size() + 1;
        Box list = box.right(LIST).atMostTall(26.0 * rows);
        double names = Math.max(CarSheet.names(pen), pen.width(Words.say("car.driver"), TextStyle.SMALL)) + 6;
        for (CarPart part : CarPart.ALL) {
            int gene = part.geneIn(genome);
            Box row = list.row(part.index(), rows);
            Box bar = row.withoutLeft(names).withoutRight(96).atMostTall(10);
            pen.text(part.title(), row, Anchor.LEFT, TextStyle.SMALL, Ink.TEXT);
            pen.fill(bar, 3, pen.tint(Ink.LINE, 0.7));
            pen.faded(shown.applyAsDouble(gene), () -> {
                pen.fill(bar.between(0, Math.max(0.04, genome.gene(gene))), 3, colors.apply(gene));
                pen.text(
                        values.apply(gene),
                        bar.right() + 8,
                        row.centreY(),
                        Anchor.LEFT,
                        TextStyle.SMALL_BOLD,
                        Ink.TEXT);
            });
        }
        Box row = list.row(rows - 1, rows);
        Box squares = row.withoutLeft(names).withoutRight(96).atMostTall(12);
        int genes = genome.length() - CarPart.ALL.size();
        pen.text(Words.say("car.driver"), row, Anchor.LEFT, TextStyle.SMALL, Ink.TEXT);
        pen.text(
                Words.say("car.driver.genes", genes),
                squares.right() + 8,
                row.centreY(),
                Anchor.LEFT,
                TextStyle.SMALL,
                Ink.MUTED);
        IntStream.range(0, genes)
                .forEach(gene -> pen.faded(
                        shown.applyAsDouble(gene),
                        () -> pen.fill(squares.column(gene, genes, 3), 2, colors.apply(gene))));
    }
}
