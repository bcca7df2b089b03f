package genearcade.evolution.genome;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.RandomStreams;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class TracedEntriesTest {
    @Test
    void anEntryIsTheSameWhetherItIsRememberedOrTraced() {
        UniformRandomProvider random = new RandomStreams(1).stream(1, RandomStreams.Purpose.FOUNDER, 0);
        // More entries than there are slots, and more than a slot can tell apart.
        GeneSpace.Table space = new GeneSpace.Table(200_000, -3, 60);
        List<Genome> tables = new ArrayList<>(List.of(space.draw(random), space.draw(random)));
        for (int birth = 0; birth < 2_000; birth++) {
            Genome crossed = tables.get(random.nextInt(tables.size()))
                    .mixedWith(tables.get(tables.size() - 1), gene -> gene % 3 == 0);
            TableGenome child =
                    (TableGenome) space.redrawAtOnce(0.1, random).orElseThrow().over(crossed);
            tables.add(child);
            for (int gene : new int[] {0, 1, 2, (1 << 17) + 1, random.nextInt(space.length())}) {
                assertThat(child.gene(gene)).isEqualTo(traced(child, gene));
            }
        }
    }

    private static double traced(TableGenome table, int gene) {
        TableGenome giver = TableGenome.giverOf(table.source(), gene);
        return giver == null ? TableGenome.ownValue(table.source(), gene) : traced(giver, gene);
    }
}
