package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRandomLookup;
import genearcade.evolution.genome.GeneRange;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Uniform crossover: a coin decides each gene.
 *
 * <pre>AAAAA × BBBBB  →  ABBAB</pre>
 *
 * It mixes the most, and suits genes whose order means nothing, such as a table's. It breaks up genes that only work as a run.
 */
public record UniformCrossover() implements Crossover {

    @Override
    public Recombination draw(GeneRange within, UniformRandomProvider random) {
        return new CrossoverMask(GeneRandomLookup.draw(random), within, false);
    }
}
