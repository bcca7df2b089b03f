package genearcade.evolution.genome;

import java.util.List;
import java.util.function.IntPredicate;

/** An immutable row of genes. What a gene means is an encoding's business. */
public sealed interface Genome permits IntGenome, RealGenome, TableGenome {

    int length();

    double gene(int index);

    /** This genome with the donor's genes in the range. */
    Genome withGenesOf(Genome donor, GeneRange range);

    /** This genome with the donor's genes wherever the test says so. */
    Genome mixedWith(Genome donor, IntPredicate fromDonor);

    Genome with(List<GeneChange> changes);

    /** About how much memory it takes, beside what it shares with its ancestors. */
    long bytes();

    /** Lets go of any ancestors that it is stored through, before it is kept for long. No gene changes. */
    default void forgetAncestors() {}

    /** How many genes, counted from the first, are the same in both. */
    default int sharedPrefix(Genome other) {
        int shared = 0;
        while (shared < length() && gene(shared) == other.gene(shared)) {
            shared++;
        }
        return shared;
    }
}
