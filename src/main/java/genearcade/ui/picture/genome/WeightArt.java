package genearcade.ui.picture.genome;

import genearcade.evolution.genome.Genome;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import java.util.function.IntFunction;

/** Draws a network's genes: as bits, or as real numbers. */
interface WeightArt extends OperatorArt {

    /** The genes of one weight in a row, with its value at the right. */
    void spell(Pen pen, Box row, Genome genome, int weight, IntFunction<Ink> inkOfGene);
}
