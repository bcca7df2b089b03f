package genearcade.ui.picture.genome;

import genearcade.encoding.NetworkEncoding;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A weight's bits beside the value that they spell. A lens is one weight. */
record WeightBits(NetworkEncoding<?> encoding) implements StripArt, WeightArt {
    private static final double VALUE_WIDTH = 66;

    @Override
    public void spell(Pen pen, Box row, Genome genome, int weight, IntFunction<Ink> inkOfGene) {
        GeneLens lens = lens(weight, row);
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            cell(pen, lens.cell(gene, row), genome.gene(gene), inkOfGene.apply(gene), true);
        }
        meaning(
                pen,
                lens.margin(),
                lens,
                genome,
                NetworkPortrait.inkOfWeight(encoding, weight, gene -> Optional.of(inkOfGene.apply(gene))));
    }

    @Override
    public Box portrait(Pen pen, Box box, String title, Genome genome, IntFunction<Optional<Ink>> inkOfGene) {
        return new NetworkPortrait(encoding).paint(pen, box, title, genome, inkOfGene);
    }

    /** Spare room goes to the neighbouring weights. */
    @Override
    public List<GeneLens> lenses(List<Integer> genes, int length, Box box) {
        List<Integer> wanted = genes.stream()
                .map(gene -> Math.min(gene, length - 1) / encoding.bits())
                .toList();
        Stream<Integer> neighbours = IntStream.range(0, encoding.wiring().weights())
                .boxed()
                .sorted(Comparator.comparingDouble(weight -> Math.abs(weight - wanted.get(0) - 0.1)));
        List<Integer> shown = Stream.concat(wanted.stream(), neighbours)
                .distinct()
                .limit(room(box))
                .sorted()
                .toList();
        return IntStream.range(0, shown.size())
                .mapToObj(i -> lens(shown.get(i), box.column(i, shown.size(), 12)))
                .toList();
    }

    private int room(Box box) {
        return Math.max(1, (int) (box.width() / (16 * Math.max(8, encoding.bits()) + VALUE_WIDTH + 12)));
    }

    private GeneLens lens(int weight, Box box) {
        return new GeneLens(encoding.genesOf(weight), box.withoutRight(VALUE_WIDTH), box.right(VALUE_WIDTH));
    }

    /** The weights whose values moved most. */
    @Override
    public List<Integer> spots(MutationEvent mutation, Box box) {
        return mutation.changes().stream()
                .map(change -> change.gene() / encoding.bits())
                .distinct()
                .sorted(Comparator.comparingDouble(
                        weight -> -Math.abs(encoding.weight(mutation.after().genome(), weight)
                                - encoding.weight(mutation.before(), weight))))
                .limit(room(box))
                .sorted()
                .map(weight -> encoding.genesOf(weight).start())
                .toList();
    }

    @Override
    public void sign(Pen pen, Box cell, double value, Ink ink) {
        pen.text(
                Words.say("number.large", value),
                cell,
                Anchor.CENTRE,
                value == 1 ? TextStyle.BOLD : TextStyle.SMALL,
                ink);
    }

    @Override
    public void meaning(Pen pen, Box margin, GeneLens lens, Genome genome, Ink ink) {
        pen.text(
                Words.say("network.weight", encoding.weight(genome, lens.genes().start() / encoding.bits())),
                margin,
                Anchor.RIGHT,
                TextStyle.BOLD,
                ink);
    }

    @Override
    public String title(GeneRange genes) {
        return Words.say(
                "network.lens",
                genes.start() / encoding.bits() + 1,
                encoding.wiring().weights());
    }

    @Override
    public String describe(GeneChange change) {
        return Words.say("change.bit", change.gene() + 1, change.before(), change.after());
    }
}
