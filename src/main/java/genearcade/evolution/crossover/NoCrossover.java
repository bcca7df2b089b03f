package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRange;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * No crossover, or cloning: every child is a copy of one parent.
 *
 * <pre>AAAAA × BBBBB  →  AAAAA</pre>
 *
 * No good set of genes is ever broken up. But two good finds in two individuals can never come together.
 */
public record NoCrossover() implements CutCrossover {

    @Override
    public List<Integer> drawCuts(GeneRange within, UniformRandomProvider random) {
        return List.of();
    }
}
