package genearcade.experiment.ancestry;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.genome.Genome;
import genearcade.experiment.Runs;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.Setup;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineageTest {
    /** A copy of a later champion takes the population over, and the worst founder's line ends. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itsFamilyIsWhoeverHasItAmongTheirAncestors(boolean fit) {
        Setup setup = Runs.small("race/bodies", 6);
        HistoryCursor cursor = Runs.cursor(setup, fit ? 10 : 1);
        Genome built = cursor.run().generation().population().get(fit ? 0 : 5).genome();
        assertThat(Lineage.of(cursor, any -> {})).isEmpty();
        cursor = cursor.at(1).whatIf(new Intervention.Insert(built, Optional.empty()), Runs.ONE_THREAD);
        Set<Long> line = new HashSet<>(
                Set.of(cursor.run().inserted().orElseThrow().individual().id()));
        long descendants = 0;
        for (; cursor.run().number() <= 10; cursor = cursor.next(Runs.ONE_THREAD)) {
            cursor.run().generation().trace().births().stream()
                    .filter(birth -> birth.parents().both().stream().anyMatch(parent -> line.contains(parent.id())))
                    .forEach(birth -> line.add(birth.child().id()));
            Lineage lineage = Lineage.of(cursor, any -> {}).orElseThrow();
            assertThat(lineage.founder().genome()).isEqualTo(built);
            assertThat(cursor.run().generation().population())
                    .allMatch(one -> line.contains(one.id()) == (lineage.descends(one) || lineage.isFounder(one)));
            descendants = cursor.run().generation().population().stream()
                    .filter(lineage::descends)
                    .count();
        }
        assertThat(descendants).isEqualTo(fit ? 6 : 0);
    }
}
