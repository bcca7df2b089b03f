package genearcade.evolution.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwapMutationTest {

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.6, 1})
    void noGeneIsLostEvenWhenNeighboursAreStruck(double rate) {
        Genome genome = IntGenome.of(IntStream.range(0, 50).toArray());
        Genome mutant = new SwapMutation(rate)
                .draw(genome, new GeneSpace.Whole(50, 0, 49), GeneRange.first(50), new SplitMix64(1L))
                .apply(genome);

        assertThat(mutant).isNotEqualTo(genome);
        assertThat(IntStream.range(0, 50)
                        .map(gene -> (int) mutant.gene(gene))
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, 50).toArray());
    }

    @Test
    void theDocsShowThisVeryClass() throws IOException {
        String source = Files.readString(Path.of("src/test/java/genearcade/evolution/mutation/SwapMutation.java"));

        assertThat(Files.readString(Path.of("docs/architecture.md")))
                .containsIgnoringWhitespaces(source.substring(source.indexOf("public record")));
    }
}
