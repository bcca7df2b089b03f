package genearcade.evolution.genome;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.crossover.UniformCrossover;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.GenomeFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;

class TableCompactionTest {

    /** The work of writing tables out is their length times this, so no generation can stall for long. */
    @Test
    void anEntryIsNeverTracedFarHoweverLongTheRunAndHoweverRareMutation() {
        Setup setup =
                Runs.setup("maze/table", "population=4", "elites=0", "crossover-chance=1", "mutation-rate=0.0001");
        Run run = Run.start(setup, Runs.ONE_THREAD);
        while (run.number() < 1_200) {
            run = run.next(Runs.ONE_THREAD);
            assertThat(run.generation().population()).allMatch(one -> ((TableGenome) one.genome()).depth() < 600);
        }
    }

    @Test
    void writingOutChangesNoGene() {
        GeneSpace space = new GeneSpace.Table(300, 0, 63);
        UniformRandomProvider random = new SplitMix64(3L);
        List<Genome> tables = new ArrayList<>(
                Stream.generate(() -> space.draw(random)).limit(5).toList());
        for (int birth = 0; birth < 3_000; birth++) {
            Genome child = new UniformCrossover()
                    .draw(GeneRange.first(300), random)
                    .apply(tables.get(random.nextInt(5)), tables.get(random.nextInt(5)));
            child = birth % 500 == 0 ? child.with(List.of(new GeneChange(birth / 10, 0, 7))) : child;
            tables.set(
                    birth % 5, space.redrawAtOnce(0.001, random).orElseThrow().over(child));
        }
        List<String> before = tables.stream().map(GenomeFile::write).toList();

        assertThat(space.compact(tables, table -> table)).isEqualTo(5 * 300);
        assertThat(tables.stream().map(GenomeFile::write)).isEqualTo(before);
    }
}
