package genearcade.ui.picture.genome;

import genearcade.encoding.Network;
import genearcade.encoding.NetworkLayout;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Senses;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/**
 * A network at work in one frame, to be read from the top down: what it senses, how each neuron votes, and what it does. A
 * link is as thick as its weight, which a game never changes, and as dark as its signal.
 *
 * @param action what the network's outputs come to
 * @param inherited for a child, the colour of where each weight came from
 */
record LiveNetwork(
        NetworkShape shape, Network network, Senses<?> senses, double action, Optional<IntFunction<Ink>> inherited) {

    /** The room that the senses take above the shape, and the action below it. */
    static final double HEAD = 27;

    static final double FOOT = 21;

    /** The senses that are the lengths of the three rays, in the order of {@link Ink#RAYS}. */
    private static final List<String> RAYS = List.of("left", "ahead", "right");

    private record Link(Point start, Point end, double weight, double signal, Ink ink) {}

    void paint(Pen pen) {
        List<Link> upper = new ArrayList<>();
        List<Link> lower = new ArrayList<>();
        shape.links((weight, first, from, start, end) -> (first ? upper : lower)
                .add(new Link(
                        start,
                        end,
                        Math.abs(network.weight(weight)),
                        Math.abs(network.weight(weight) * (first ? network.input(from) : network.hidden(from))),
                        inherited.map(inks -> inks.apply(weight)).orElse(first ? inkOf(from) : Ink.POSITIVE))));
        links(pen, upper);
        links(pen, lower);
        IntStream.range(0, shape.layout().inputs()).forEach(input -> sense(pen, input));
        neurons(pen);
        if (steers()) {
            balance(pen);
        } else {
            buttons(pen);
        }
    }

    /** Whether its one output chooses between left and right. */
    boolean steers() {
        return shape.layout().outputs() == 1;
    }

    boolean hasRays() {
        return senses.inputs().containsAll(RAYS);
    }

    /**
     * How hard a neuron pushes the output: below 0 to the left, and above 0 to the right. Each carries an equal part of the
     * output's bias, so that the votes on the screen add up to the choice.
     */
    double vote(int neuron) {
        NetworkLayout layout = shape.layout();
        return rightward()
                * (network.weight(layout.outputWeight(neuron, 0)) * network.hidden(neuron)
                        + network.weight(layout.outputBias(0)) / layout.hidden());
    }

    /** All the votes for the left, at −1, or for the right, at 1. */
    double votesFor(int side) {
        return IntStream.range(0, shape.layout().hidden())
                .mapToDouble(neuron -> Math.max(0, side * vote(neuron)))
                .sum();
    }

    private int rightward() {
        return senses.outputs().get(0).equals("right") ? 1 : -1;
    }

    private Ink inkOf(int input) {
        return hasRays() && input < RAYS.size() ? Ink.RAYS.get(input) : Ink.POSITIVE;
    }

    private void links(Pen pen, List<Link> links) {
        // A quiet link must still show whose it is.
        double palest = inherited.isPresent() ? 0.5 : 0.1;
        double strongest = links.stream().mapToDouble(Link::signal).reduce(1e-9, Math::max);
        double heaviest = links.stream().mapToDouble(Link::weight).reduce(1e-9, Math::max);
        links.sort(Comparator.comparingDouble(Link::signal));
        for (Link link : links) {
            double strength = link.signal / strongest;
            pen.line(
                    link.start.x(),
                    link.start.y(),
                    link.end.x(),
                    link.end.y(),
                    pen.tint(link.ink, Easing.mix(palest, palest / 4 + 0.825, strength * strength)),
                    0.5 + 2 * link.weight / heaviest);
        }
    }

    /** A ray is a bar as long as the ray. Any other sense may be below 0, so its bar starts in the middle. */
    private void sense(Pen pen, int input) {
        Point at = shape.input(input);
        Ink ink = inkOf(input);
        Box meter = Box.around(
                at.x(),
                at.y() - 5,
                Math.min(110, 0.8 * shape.box().width() / shape.layout().inputs()),
                10);
        double value = Easing.clamp(network.input(input), -1, 1);
        pen.fill(meter, pen.tint(ink, 0.15));
        // By the root, since the short distances are those that matter.
        pen.fill(
                ink != Ink.POSITIVE
                        ? meter.between(0, Math.sqrt(value))
                        : meter.between(0.5 + Math.min(0, value) / 2, 0.5 + Math.max(0, value) / 2)
                                .inset(-0.5, 0),
                pen.color(ink));
        pen.text(
                Words.say("sense." + senses.inputs().get(input)),
                at.x(),
                meter.y() - 9,
                Anchor.CENTRE,
                TextStyle.SMALL_BOLD,
                ink);
    }

    private void neurons(Pen pen) {
        int count = shape.layout().hidden();
        double strongest = IntStream.range(0, count)
                .mapToDouble(neuron -> Math.abs(vote(neuron)))
                .reduce(1e-9, Math::max);
        for (int neuron = 0; neuron < count; neuron++) {
            Point at = shape.hidden(neuron);
            if (!steers()) {
                shape.neuron(
                        pen, at, pen.tint(Ink.POSITIVE, (1 + network.hidden(neuron)) / 2), pen.color(Ink.POSITIVE));
                continue;
            }
            int bias = shape.layout().hiddenBias(neuron);
            shape.neuron(
                    pen,
                    at,
                    pen.color(Ink.PAPER),
                    pen.color(inherited.map(inks -> inks.apply(bias)).orElse(Ink.NEUTRAL)));
            double share = Math.abs(vote(neuron)) / strongest;
            pointer(
                    pen,
                    at.x(),
                    at.y(),
                    Math.signum(vote(neuron)) * shape.radius() * 0.8 * Math.sqrt(share),
                    pen.color(Ink.POSITIVE));
        }
    }

    /** A triangle around a point, with its tip so far to the right. */
    private static void pointer(Pen pen, double x, double y, double reach, Color color) {
        pen.polygon(color, x + reach, y, x - 0.6 * reach, y - 0.8 * reach, x - 0.6 * reach, y + 0.8 * reach);
    }

    /** A bar to each side, as long as that side's votes together. The one that won is an arrow. */
    private void balance(Pen pen) {
        Point middle = shape.output(0);
        double y = middle.y() + FOOT / 2 - 1;
        double arm = Math.min(90, 0.2 * shape.box().width());
        // Breakout's paddle stands still while the sides are nearly level.
        boolean still = action != senses.action(new double[] {0})
                && action != senses.action(new double[] {1})
                && !senses.continuous();
        int side = still ? 0 : rightward() * (network.output(0) >= 0.5 ? 1 : -1);
        pen.line(middle.x() - arm, y, middle.x() + arm, y, pen.color(Ink.LINE), 2);
        double most = Math.max(1e-9, Math.max(votesFor(-1), votesFor(1)));
        for (int way : List.of(-1, 1)) {
            pen.line(middle.x(), y, middle.x() + way * (arm - 9) * votesFor(way) / most, y, pen.color(Ink.NEUTRAL), 4);
        }
        if (side != 0) {
            double tip = middle.x() + side * (arm - 9);
            pen.line(middle.x(), y, tip, y, pen.color(Ink.TEXT), 4);
            pointer(pen, tip, y, 9 * side, pen.color(Ink.TEXT));
        }
        pen.line(middle.x(), middle.y(), middle.x(), y, pen.color(Ink.POSITIVE), 2);
        pen.disc(middle.x(), y, 4.5, pen.color(Ink.TEXT));
        choice(pen, "left", middle.x() - arm - 4, y, Anchor.RIGHT, side < 0);
        choice(pen, "right", middle.x() + arm + 4, y, Anchor.LEFT, side > 0);
    }

    private void buttons(Pen pen) {
        for (int output = 0; output < shape.layout().outputs(); output++) {
            Point at = shape.output(output);
            String name = senses.outputs().get(output);
            boolean high = network.output(output) >= 0.5;
            // The runner goes left whenever it does not go right.
            boolean direction = name.equals("right");
            choice(
                    pen,
                    direction && !high ? "left" : name,
                    at.x(),
                    at.y() + FOOT / 2 - 1,
                    Anchor.CENTRE,
                    high || direction);
        }
    }

    private static void choice(Pen pen, String name, double x, double y, Anchor anchor, boolean taken) {
        String text = Words.say("action." + name);
        double width = Math.max(44, pen.width(text, TextStyle.SMALL_BOLD) + 14);
        Box pill = new Box(
                anchor == Anchor.LEFT ? x : anchor == Anchor.RIGHT ? x - width : x - width / 2, y - 10, width, 20);
        pen.fill(pill, 10, pen.color(taken ? Ink.TEXT : Ink.PANEL));
        pen.text(text, pill, Anchor.CENTRE, TextStyle.SMALL_BOLD, taken ? Ink.PAPER : Ink.MUTED);
    }

    static Color signed(Pen pen, double value, double strength) {
        return pen.tint(value >= 0 ? Ink.POSITIVE : Ink.NEGATIVE, strength);
    }
}
