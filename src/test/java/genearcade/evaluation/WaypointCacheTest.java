package genearcade.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaypointCacheTest {
    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "breakout/tape", "platformer/article", "maze/tape", "race/tape"})
    void aTapeThatGoesOnFromAWaypointScoresAsItDoesFromTheStart(String name) {
        Setup setup = Runs.setup(name, "population=10");
        for (Run run : Runs.each(setup, 40)) {
            for (Individual born : run.generation().trace().newborn()) {
                assertThat(born.evaluation()).isEqualTo(setup.task().evaluate(born.genome()));
            }
        }
    }
}
