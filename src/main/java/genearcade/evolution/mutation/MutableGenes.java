package genearcade.evolution.mutation;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A working copy of the genes that a mutation may change. A later strike sees what an earlier one wrote. */
final class MutableGenes {
    private static final int BLOCK = 32;

    private final Genome genome;
    private final GeneSpace space;
    private final GeneRange within;
    private final BitSet written = new BitSet();
    /** In blocks that are made when first written to, since most mutations touch few genes of many. */
    private final double[][] values;

    MutableGenes(Genome genome, GeneSpace space, GeneRange within) {
        this.genome = genome;
        this.space = space;
        this.within = within;
        values = new double[within.end() / BLOCK + 1][];
    }

    GeneSpace space() {
        return space;
    }

    GeneRange within() {
        return within;
    }

    double get(int gene) {
        return written.get(gene) ? values[gene / BLOCK][gene % BLOCK] : genome.gene(gene);
    }

    void set(int gene, double value) {
        if (values[gene / BLOCK] == null) {
            values[gene / BLOCK] = new double[BLOCK];
        }
        values[gene / BLOCK][gene % BLOCK] = value;
        written.set(gene);
    }

    /** The genes that now differ from the genome's, in order. */
    List<GeneChange> changes() {
        List<GeneChange> changes = new ArrayList<>();
        for (int gene = written.nextSetBit(0); gene >= 0; gene = written.nextSetBit(gene + 1)) {
            if (get(gene) != genome.gene(gene)) {
                changes.add(new GeneChange(gene, genome.gene(gene), get(gene)));
            }
        }
        return changes;
    }
}
