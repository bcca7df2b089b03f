package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRandomLookup;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Genome;

/**
 * A coin for every gene in a range. Outside it, the child has one parent's genes.
 *
 * @param swapped whether this is the sibling for which every coin counts the other way
 */
public record CrossoverMask(GeneRandomLookup coins, GeneRange within, boolean swapped) implements Recombination {

    @Override
    public Genome apply(Genome a, Genome b) {
        return a.mixedWith(b, gene -> shareOfB(gene) == 1);
    }

    @Override
    public Recombination complement() {
        return new CrossoverMask(coins, within, !swapped);
    }

    @Override
    public double shareOfB(int gene) {
        return (within.contains(gene) && coins.share(gene) < 0.5) != swapped ? 1 : 0;
    }
}
