package genearcade.evolution.selection;

import genearcade.evolution.population.Individual;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Linear rank selection: a wheel on which the last place has one slice, the one before it two, and so on.
 *
 * <pre>fitness 97, 2, 1  →  chances 3/6, 2/6, 1/6</pre>
 *
 * The pressure is the same whatever the scale of the fitness. In return, a real leap ahead earns no more than a narrow lead.
 */
public record RankSelection() implements Selection {

    @Override
    public List<Parents> select(List<Individual> ranked, List<UniformRandomProvider> families) {
        int size = ranked.size();
        double total = size * (size + 1) / 2.0;
        List<Double> slices = IntStream.range(0, size)
                .mapToObj(place -> (size - place) / total)
                .toList();
        return new RouletteWheel(RouletteWheel.Basis.RANK, slices).spinTwiceForEach(ranked, families);
    }
}
