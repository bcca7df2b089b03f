package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import java.util.List;
import java.util.stream.IntStream;

/**
 * For each real-valued gene, how far the child's value lies along the way from A's to B's. A share
 * below 0 or above 1 lies beyond a parent, and stops at the end of the gene's range.
 *
 * @param alpha how far beyond either parent a share could have fallen
 */
public record BlendShares(List<Double> shares, double alpha, GeneSpace space) implements Recombination {

    @Override
    public Genome apply(Genome a, Genome b) {
        return new RealGenome(IntStream.range(0, a.length())
                .mapToObj(i -> space.clamp(i, a.gene(i) + shares.get(i) * (b.gene(i) - a.gene(i))))
                .toList());
    }

    @Override
    public Recombination complement() {
        return new BlendShares(shares.stream().map(share -> 1 - share).toList(), alpha, space);
    }

    @Override
    public double shareOfB(int gene) {
        return shares.get(gene);
    }
}
