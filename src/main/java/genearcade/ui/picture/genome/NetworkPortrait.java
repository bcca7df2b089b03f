package genearcade.ui.picture.genome;

import genearcade.encoding.NetworkEncoding;
import genearcade.encoding.NetworkLayout;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** A small network beside a diagram, with each weight in the colour of where its genes came from. */
record NetworkPortrait(NetworkEncoding<?> encoding) {
    private static final double WIDEST = 300;

    /** Draws at the right of a wide box, and returns the room that is left. */
    Box paint(Pen pen, Box box, String title, Genome genome, IntFunction<Optional<Ink>> inkOfGene) {
        if (box.narrow()) {
            return box;
        }
        NetworkLayout layout = encoding.wiring();
        Box frame = box.right(Math.min(WIDEST, 0.34 * box.width())).atMostTall(220);
        pen.fill(frame, 6, pen.color(Ink.PANEL));
        pen.text(title, frame.top(20), Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        NetworkShape shape = new NetworkShape(layout, frame.inset(6, 12).withoutTop(20));
        IntFunction<Color> colorOf = weight -> pen.color(inkOfWeight(encoding, weight, inkOfGene));
        shape.links((weight, first, from, start, end) -> pen.line(
                start.x(),
                start.y(),
                end.x(),
                end.y(),
                colorOf.apply(weight),
                1 + 2 * Math.abs(encoding.weight(genome, weight))));
        Color rim = pen.color(Ink.TEXT);
        IntStream.range(0, layout.inputs()).forEach(i -> shape.neuron(pen, shape.input(i), pen.color(Ink.PAPER), rim));
        // A neuron has the colour of its bias.
        IntStream.range(0, layout.hidden())
                .forEach(i -> shape.neuron(pen, shape.hidden(i), colorOf.apply(layout.hiddenBias(i)), rim));
        IntStream.range(0, layout.outputs())
                .forEach(i -> shape.neuron(pen, shape.output(i), colorOf.apply(layout.outputBias(i)), rim));
        return box.withoutRight(frame.width() + 12);
    }

    /** A weight whose bits come from both parents belongs to neither, and one mutated bit makes a mutated weight. */
    static Ink inkOfWeight(NetworkEncoding<?> encoding, int weight, IntFunction<Optional<Ink>> inkOfGene) {
        GeneRange genes = encoding.genesOf(weight);
        List<Ink> inks = IntStream.range(genes.start(), genes.end())
                .mapToObj(inkOfGene)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        if (inks.contains(Ink.MUTATION)) {
            return Ink.MUTATION;
        }
        return inks.isEmpty() ? Ink.LINE : inks.size() == 1 ? inks.get(0) : Ink.TEXT;
    }
}
