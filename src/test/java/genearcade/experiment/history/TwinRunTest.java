package genearcade.experiment.history;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwinRunTest {
    private static final Setup SETUP = Runs.small("race/bodies", 6);
    private static final Setup ON_OVAL = SetupLoader.onLevel(SETUP, "oval");
    private static final NamedLevel OVAL = TwinRun.levelOf(ON_OVAL);
    private static final HistoryCursor THIRD = Runs.cursor(SETUP, 3);

    private final TwinRun twin = new TwinRun(OVAL, Runs.ONE_THREAD);

    @Test
    void itIsTheRunThatTheSameFoundersHaveOnTheOtherLevel() {
        assertThat(beside(THIRD.at(1)).generation().population().stream().map(Individual::genome))
                .containsExactlyInAnyOrderElementsOf(THIRD.at(1).run().generation().population().stream()
                        .map(Individual::genome)
                        .toList());
        assertThat(beside(THIRD).generation().population())
                .isEqualTo(Runs.of(ON_OVAL, 3).generation().population());
    }

    @Test
    void eachSwapPutsEitherOnTheOthersLevel() {
        HistoryCursor once = THIRD.whatIf(twin.swap(THIRD), Runs.ONE_THREAD);
        HistoryCursor twice = once.whatIf(twin.swap(once), Runs.ONE_THREAD);
        assertThat(List.of(once.run(), beside(once), twice.run(), beside(twice), beside(twice.at(3))))
                .map(run -> run.setup().levelsName())
                .containsExactly("oval", "twisty", "twisty", "oval", "oval");
        assertThat(beside(once).generation().population())
                .isEqualTo(Runs.cursor(ON_OVAL, 3)
                        .whatIf(new Intervention.NewLevel(TwinRun.levelOf(SETUP)), Runs.ONE_THREAD)
                        .run()
                        .generation()
                        .population());
        assertThat(LevelMove.latest(once).orElseThrow().movedChampion().evaluation())
                .isEqualTo(ON_OVAL.task()
                        .evaluate(THIRD.run().generation().fittest().genome()));
    }

    @Test
    void whatItBredBesideOneFutureIsNotShownBesideAnother() {
        Run untouched = beside(THIRD);
        HistoryCursor branch = THIRD.at(2)
                .whatIf(new Intervention.NewSettings(SETUP.with(SettingKeys.POPULATION, 8)), Runs.ONE_THREAD);
        assertThat(beside(branch).generation().population()).hasSize(8);
        assertThat(beside(branch).setup().levelsName()).isEqualTo("oval");
        assertThat(beside(THIRD).generation().population())
                .isEqualTo(untouched.generation().population());
    }

    @Test
    void aLineThatWasSwappedKnowsItsSecondLevel() {
        HistoryCursor swapped = THIRD.whatIf(twin.swap(THIRD), Runs.ONE_THREAD);
        TwinRun nextDay = new TwinRun(TwinRun.levelOf(SetupLoader.onLevel(SETUP, "harbour")), Runs.ONE_THREAD);
        assertThat(nextDay.beside(swapped, any -> {}).run().generation().population())
                .isEqualTo(beside(swapped).generation().population());
    }

    private Run beside(HistoryCursor cursor) {
        return twin.beside(cursor, any -> {}).run();
    }
}
