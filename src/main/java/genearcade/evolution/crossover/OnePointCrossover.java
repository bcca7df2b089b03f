package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRange;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One-point crossover: one cut between any two genes, and the child has one parent's head and the other's tail.
 *
 * <pre>AAA|AA × BBB|BB  →  AAA|BB</pre>
 *
 * Neighbouring genes mostly stay together. The first gene and the last never do.
 */
public record OnePointCrossover() implements CutCrossover {

    @Override
    public List<Integer> drawCuts(GeneRange within, UniformRandomProvider random) {
        return List.of(within.length() < 2 ? within.end() : random.nextInt(within.start() + 1, within.end()));
    }
}
