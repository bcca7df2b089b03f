package genearcade.evolution;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankingTest {
    @Test
    void bothWaysGiveOneOrderEvenAmongEquals() {
        SplittableRandom random = new SplittableRandom(1);
        double[] scores = {Evaluation.NO_SCORE, -0.0, 0, 1, 2, 3};
        for (int round = 0; round < 200; round++) {
            List<Individual> population = IntStream.range(0, 12)
                    .mapToObj(id -> new Individual(
                            id, id, IntGenome.of(0), new Evaluation(scores[random.nextInt(scores.length)], List.of())))
                    .toList();

            assertThat(Ranking.ofNearlyRanked(population.toArray(Individual[]::new)))
                    .containsExactlyElementsOf(Ranking.of(population));
        }
    }
}
