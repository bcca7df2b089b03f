package genearcade.evolution;

import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.sampling.ListSampler;

/** Puts a population in order, fittest first. */
public final class Ranking {

    private Ranking() {}

    /** Equals keep their order. */
    public static List<Individual> of(List<Individual> population) {
        Individual[] ranked = population.toArray(new Individual[0]);
        Arrays.sort(ranked, Individual.FITTEST_FIRST);
        return Collections.unmodifiableList(Arrays.asList(ranked));
    }

    /** The same order, and sooner where only a few are out of place. The array becomes the list. */
    public static List<Individual> ofNearlyRanked(Individual[] population) {
        for (int next = 1; next < population.length; next++) {
            Individual one = population[next];
            int place = next;
            while (place > 0 && Double.compare(one.fitness(), population[place - 1].fitness()) > 0) {
                place--;
            }
            if (place < next) {
                System.arraycopy(population, place, population, place + 1, next - place);
                population[place] = one;
            }
        }
        return Collections.unmodifiableList(Arrays.asList(population));
    }

    /** Equals are ordered by lot, so that being born early is no advantage. */
    static List<Individual> withTiesDrawn(List<Individual> population, int generation, RandomStreams random) {
        List<Individual> shuffled = new ArrayList<>(population);
        ListSampler.shuffle(random.stream(generation, RandomStreams.Purpose.TIES, 0), shuffled);
        return of(shuffled);
    }
}
