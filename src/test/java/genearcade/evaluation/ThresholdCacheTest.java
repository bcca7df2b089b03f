package genearcade.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.genome.RealGenome;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.world.Thresholds;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdCacheTest {
    @ParameterizedTest
    @ValueSource(strings = {"level=dead-end", "level=meadow", "training-levels=2"})
    void aRuleThatTakesAnEarlierResultScoresAsItDoesByPlaying(String change) {
        Setup setup = Runs.setup("platformer/rule", change);

        for (Run run : Runs.each(setup, 40)) {
            for (Individual born : run.generation().trace().newborn()) {
                assertThat(born.evaluation()).isEqualTo(setup.task().evaluate(born.genome()));
            }
        }
    }

    @Test
    void onlyTheSameAnswersOnTheSameLevelSaveAGame() {
        Arena<?> arena = Runs.setup("platformer/rule").arena();
        Arena<?> meadow = Runs.setup("platformer/rule", "level=meadow").arena();
        ThresholdCache cache = new ThresholdCache();
        Episode first = cache.play(arena, RealGenome.of(30.1, 20.1, 40.1, 0, 10.9));

        assertThat(cache.play(arena, RealGenome.of(30.1001, 20.1001, 40.1001, 0, 11)))
                .isSameAs(first);
        assertThat(cache.play(arena, RealGenome.of(30.1, 20.1, 40.1, 0, 5))).isNotEqualTo(first);
        assertThat(cache.play(meadow, RealGenome.of(30.1, 20.1, 40.1, 0, 10.9))).isNotEqualTo(first);
    }

    @Test
    void aValueThatEqualsAFigureDoesNotExceedIt() {
        Thresholds asked = new Thresholds(List.of(2.0));

        assertThat(List.of(asked.exceeds(0, 1), asked.exceeds(0, 2), asked.exceeds(0, 3)))
                .containsExactly(true, false, false);
        assertThat(Stream.of(1.0, 1.5, 2.0, 2.5).filter(value -> asked.answeredAs(new Thresholds(List.of(value)))))
                .containsExactly(1.5, 2.0);
    }
}
