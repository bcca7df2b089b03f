package genearcade.ui.picture.genome;

import genearcade.encoding.NetworkEncoding;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.GeneSource;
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

/** Real-valued weights, as a bank of upright sliders from −1 to 1. */
record WeightSliders(NetworkEncoding<?> encoding) implements WeightArt {

    @Override
    public void spell(Pen pen, Box row, Genome genome, int weight, IntFunction<Ink> inkOfGene) {
        Ink ink = inkOfGene.apply(weight);
        Box track = row.withoutRight(70).withoutLeft(8);
        double x = track.across((genome.gene(weight) + 1) / 2);
        pen.line(track.x(), row.centreY(), track.right(), row.centreY(), pen.color(Ink.LINE), 3);
        pen.line(track.centreX(), row.centreY(), x, row.centreY(), pen.tint(ink, 0.5), 4);
        pen.disc(x, row.centreY(), 6, pen.color(ink));
        pen.text(Words.say("network.weight", genome.gene(weight)), row, Anchor.RIGHT, TextStyle.BOLD, ink);
    }

    @Override
    public void crossover(Pen pen, Box whole, Birth birth, double time) {
        Genome child = birth.unmutated();
        IntToDoubleFunction landed = gene -> Easing.inTurn(time, 0.25, 0.95, gene, child.length());
        Box box = new NetworkPortrait(encoding)
                .paint(
                        pen,
                        whole,
                        Words.say("diagram.child"),
                        child,
                        gene -> landed.applyAsDouble(gene) > 0.9
                                ? Optional.of(
                                        GeneSource.beforeMutation(birth, gene).ink())
                                : Optional.empty());
        SliderMarks.legend(pen, box.top(18), birth);
        Box bank = bank(pen, box, child.length());
        for (int gene = 0; gene < child.length(); gene++) {
            Box slider = bank.column(gene, child.length(), 0);
            double size = Math.min(1, slider.width() / 15);
            double a = y(bank, birth.parents().a().genome().gene(gene));
            double b = y(bank, birth.parents().b().genome().gene(gene));
            double c = y(bank, child.gene(gene)) - 14 * (1 - landed.applyAsDouble(gene));
            pen.line(
                    slider.centreX(),
                    a,
                    slider.centreX(),
                    b,
                    pen.veil(Ink.NEUTRAL, Easing.during(time, 0, 0.25)),
                    5 * size);
            SliderMarks.parents(pen, new Point(slider.centreX(), a), new Point(slider.centreX(), b), 0.8 * size);
            pen.faded(
                    landed.applyAsDouble(gene),
                    () -> SliderMarks.child(pen, slider.centreX(), c, 0.8 * size, Ink.TEXT));
        }
        for (int cut : birth.recombination() instanceof CutSegments segments ? segments.cuts() : List.<Integer>of()) {
            double x = bank.across((double) cut / child.length());
            pen.dashed(
                    4,
                    () -> pen.line(
                            x,
                            bank.y() - 4,
                            x,
                            bank.y() + (bank.height() + 4) * Easing.during(time, 0, 0.25),
                            pen.color(Ink.TEXT),
                            2));
        }
    }

    @Override
    public void mutation(Pen pen, Box whole, MutationEvent mutation, double time) {
        Genome after = mutation.after().genome();
        Box box = new NetworkPortrait(encoding)
                .paint(pen, whole, Words.say("diagram.changed-weights"), after, gene -> mutation.inkAt(gene, time));
        pen.text(
                Words.say("rule.title", Words.individual(mutation.after())),
                box.top(18),
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        Box bank = bank(pen, box, after.length());
        for (int gene = 0; gene < after.length(); gene++) {
            Box slider = bank.column(gene, after.length(), 0);
            Point old = new Point(slider.centreX(), y(bank, mutation.before().gene(gene)));
            SliderMarks.mutation(
                    pen,
                    old,
                    new Point(old.x(), y(bank, after.gene(gene))),
                    0.8 * Math.min(1, slider.width() / 15),
                    time);
        }
    }

    /** Draws the axes and the empty tracks. */
    private static Box bank(Pen pen, Box box, int weights) {
        Box bank = box.withoutTop(30).withoutBottom(26).withoutLeft(28);
        for (int value = -1; value <= 1; value++) {
            pen.text(
                    Words.say("number.signed", value),
                    bank.x() - 6,
                    y(bank, value),
                    Anchor.RIGHT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
        for (int gene = 0; gene < weights; gene++) {
            double x = bank.column(gene, weights, 0).centreX();
            pen.line(x, bank.y(), x, bank.bottom(), pen.tint(Ink.LINE, 0.7), 1.5);
        }
        pen.text(
                Words.say("network.all-weights", weights),
                bank.below(9, 16),
                Anchor.CENTRE,
                TextStyle.SMALL,
                Ink.MUTED);
        return bank;
    }

    private static double y(Box bank, double value) {
        return bank.centreY() - value * bank.height() / 2;
    }

    @Override
    public String describe(GeneChange change) {
        return Words.say("change.weight", change.gene() + 1, change.before(), change.after());
    }
}
