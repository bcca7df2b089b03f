package genearcade.evolution.selection;

import genearcade.evolution.population.Individual;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Roulette-wheel, or fitness-proportionate, selection: everyone's slice is as wide as its fitness.
 *
 * <pre>fitness 6, 3, 1  →  chances 60%, 30%, 10%</pre>
 *
 * Even the weak get a turn. But the pressure depends on the scale: one giant takes over, and 1,006, 1,003 and 1,001
 * are hardly told apart. Where nobody is above 0, it does not select at all.
 */
public record RouletteSelection() implements Selection {

    @Override
    public List<Parents> select(List<Individual> ranked, List<UniformRandomProvider> families) {
        return RouletteWheel.byFitness(ranked).spinTwiceForEach(ranked, families);
    }
}
