package genearcade.ui.picture.genome;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;

/** A whole genome as one bar. */
public final class GenomeBar {
    /** The room for names at the left of a wide diagram. All diagrams share it, so that their genes line up from step to step. */
    public static final double LABELS = 116;

    private GenomeBar() {}

    public static Box part(Box bar, GeneRange genes, int length) {
        return bar.between((double) genes.start() / length, (double) genes.end() / length);
    }

    /** Colours some of an individual's genes, leaving pale those that its game never read. */
    public static void paint(Pen pen, Box bar, Individual individual, GeneRange genes, Ink ink) {
        int length = individual.genome().length();
        int played = Math.max(
                genes.start(), Math.min(genes.end(), individual.evaluation().genesUsed()));
        pen.fill(part(bar, genes, length), pen.tint(ink, 0.28));
        pen.fill(part(bar, new GeneRange(genes.start(), played), length), pen.color(ink));
    }

    public static void paint(Pen pen, Box bar, Individual individual, Ink ink) {
        paint(pen, bar, individual, GeneRange.first(individual.genome().length()), ink);
    }

    /** A child's genes in the colours of where they came from. */
    static void bySource(Pen pen, Box bar, Birth birth) {
        int length = birth.child().genome().length();
        int start = 0;
        for (int gene = 1; gene <= length; gene++) {
            GeneSource source = GeneSource.beforeMutation(birth, start);
            if (gene == length || GeneSource.beforeMutation(birth, gene) != source) {
                paint(pen, bar, birth.child(), new GeneRange(start, gene), source.ink());
                start = gene;
            }
        }
        for (GeneChange change : birth.mutation().changes()) {
            Box place = part(bar, new GeneRange(change.gene(), change.gene() + 1), length);
            pen.fill(place.inset(Math.min(0, place.width() / 2 - 0.8), 0), pen.color(Ink.MUTATION));
        }
    }

    public static void window(Pen pen, Box open) {
        pen.fill(open, pen.veil(Ink.WINDOW, 0.12));
        pen.outline(open, 2, pen.color(Ink.WINDOW), 1.8);
    }
}
