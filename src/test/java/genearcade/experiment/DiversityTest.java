package genearcade.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evolution.Individuals;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Diversity;
import genearcade.experiment.run.Run;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiversityTest {

    private static List<Individual> population(Genome... genomes) {
        return Stream.of(genomes).map(genome -> Individuals.of(1, genome, 0)).toList();
    }

    @Test
    void aWholeGeneVariesByTheShareOfPairsThatDifferInIt() {
        Diversity diversity = Diversity.of(
                population(IntGenome.of(0, 0, -1), IntGenome.of(0, 0, 0), IntGenome.of(0, 1, 1)),
                new GeneSpace.Whole(3, -1, 1));
        assertThat(IntStream.range(0, 3).mapToDouble(diversity::band).toArray())
                .containsExactly(new double[] {0, 2 / 3.0, 1}, within(1e-6));
    }

    @Test
    void oneFarMutantDoesNotHideARealGenesCollapse() {
        GeneSpace space = new GeneSpace.Real(List.of(0.0, 0.0), List.of(10.0, 10.0));
        Diversity diversity = Diversity.of(
                population(
                        RealGenome.of(3, 0),
                        RealGenome.of(3, 2),
                        RealGenome.of(3, 4),
                        RealGenome.of(3, 6),
                        RealGenome.of(10, 8)),
                space);
        assertThat(diversity.band(0)).isZero();
        assertThat(diversity.band(1)).isCloseTo(0.4, within(1e-6));
    }

    @Test
    void thePlatformersCopiedPrefixIsFrozenAndItsWindowIsNot() {
        Run run = Runs.of("platformer/article", 6).withDiversity();
        GeneRange open = run.history().latest().window().orElseThrow();
        Diversity diversity = run.history().latest().diversity().orElseThrow();
        int genesInABand = 2_000 / diversity.bands();
        // Only the second elite is no copy.
        assertThat(diversity.band(open.start() / genesInABand - 1)).isLessThanOrEqualTo(0.021);
        assertThat(diversity.band(open.end() / genesInABand - 1)).isGreaterThan(0.2);
    }
}
