package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRange;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** A crossover that cuts both parents at the same places, and joins parts of each. */
interface CutCrossover extends Crossover {

    List<Integer> drawCuts(GeneRange within, UniformRandomProvider random);

    @Override
    default Recombination draw(GeneRange within, UniformRandomProvider random) {
        return CutSegments.alternating(drawCuts(within, random));
    }

    @Override
    default List<Recombination> drawSiblings(GeneRange within, UniformRandomProvider random) {
        List<Integer> cuts = drawCuts(within, random);
        // Each further cut would double the number of ways to take the parts.
        return cuts.size() <= 2 ? CutSegments.everyWay(cuts) : Crossover.super.drawSiblings(within, random);
    }
}
