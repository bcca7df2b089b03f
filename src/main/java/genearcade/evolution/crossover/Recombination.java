package genearcade.evolution.crossover;

import genearcade.evolution.genome.Genome;

/** What a crossover drew for one child: which parent gives what. */
public sealed interface Recombination permits CutSegments, CrossoverMask, BlendShares {

    Genome apply(Genome a, Genome b);

    /** The sibling that gets from A what this child gets from B, and the other way round. */
    Recombination complement();

    /** How much of the gene is parent B's: 0 for A's value, 1 for B's. */
    double shareOfB(int gene);
}
