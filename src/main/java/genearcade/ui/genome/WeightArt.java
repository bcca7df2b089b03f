package genearcade.ui.genome;

import genearcade.evolution.genome.Genome;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;

/** Draws a network's genes: as bits, or as real numbers. */
interface WeightArt extends OperatorArt {

    /** The genes of one weight in a row, with its value at the right. */
    void spell(Pen pen, Box row, Genome genome, int weight, Ink ink);
}
