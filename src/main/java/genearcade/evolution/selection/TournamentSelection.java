package genearcade.evolution.selection;

import genearcade.evolution.genome.Require;
import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Tournament selection: each parent is the fittest of a few different individuals, drawn at random.
 *
 * <pre>places 7, 2 and 9 are drawn  →  place 2 is the parent</pre>
 *
 * One number sets the pressure. Larger tournaments climb sooner and lose variety sooner, and one of the whole
 * population always picks the best.
 */
public record TournamentSelection(int size) implements Selection {

    public TournamentSelection {
        Require.atLeast("the size", size, 1);
    }

    /** As many as a picture has room for. To keep thousands for each parent would fill the memory. */
    private static final int MOST_RECORDED = 6;

    @Override
    public List<Parents> select(List<Individual> ranked, List<UniformRandomProvider> families) {
        Require.atLeast("the population", ranked.size(), size);
        return families.stream()
                .map(random -> Parents.of(ranked, tournament(ranked.size(), random), tournament(ranked.size(), random)))
                .toList();
    }

    private SelectionDraw tournament(int population, UniformRandomProvider random) {
        BitSet entered = new BitSet(population);
        int[] entrants = new int[size];
        for (int drawn = 0; drawn < size; ) {
            int place = random.nextInt(0, population);
            if (!entered.get(place)) {
                entered.set(place);
                entrants[drawn++] = place;
            }
        }
        int lastRecorded = size <= MOST_RECORDED
                ? population
                : entered.stream().skip(MOST_RECORDED - 1).findFirst().orElseThrow();
        List<Integer> recorded = new ArrayList<>();
        for (int place : entrants) {
            if (place <= lastRecorded) {
                recorded.add(place);
            }
        }
        return new SelectionDraw.Tournament(size, List.copyOf(recorded));
    }
}
