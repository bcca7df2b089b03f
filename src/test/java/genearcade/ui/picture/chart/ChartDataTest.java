package genearcade.ui.picture.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.experiment.Runs;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class ChartDataTest {
    private static ChartData after(Setup setup, int generations) {
        HistoryCursor cursor = Runs.cursor(setup, generations);
        return ChartData.of(cursor, cursor.run().history(), generations);
    }

    @Test
    void generationOneShowsEveryoneSinceItHasNoCurveYet() {
        Setup setup = Runs.setup("maze/article");
        assertThat(after(setup, 1).founders())
                .hasSize(10)
                .startsWith(46.0)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(after(setup, 2).founders()).isEmpty();
        HistoryCursor breeding = Runs.cursor(setup, 2);
        assertThat(ChartData.of(breeding, breeding.run().history().earlier().orElseThrow(), 1)
                        .founders())
                .as("while generation 2 is being made")
                .isEqualTo(after(setup, 1).founders());
    }

    @Test
    void aRacesAxisIsRuledAtRoundLapTimesWithTheFasterHigher() {
        ChartData chart = after(Runs.small("race/article", 10), 2);
        Axis axis = Axis.over(chart.scores().fitnessOf(10.9), chart.scores().fitnessOf(7.9), 5);
        assertThat(chart.ticks(axis)).extracting(chart::tick).containsSubsequence("10.00 s", "9.00 s", "8.00 s");
    }

    @Test
    void afterAMoveToAnotherTrackEveryGenerationIsStillAtItsLapTime() {
        Setup setup = Runs.small("race/article", 5);
        HistoryCursor moved = Runs.cursor(setup, 2)
                .whatIf(
                        new Intervention.NewLevel(TwinRun.levelOf(SetupLoader.onLevel(setup, "oval"))),
                        Runs.ONE_THREAD);
        ChartData chart = ChartData.of(moved, moved.run().history(), 3);
        assertThat(chart.points())
                .hasSize(3)
                .allSatisfy(point ->
                        assertThat(chart.scores().seconds(point.best())).isCloseTo(point.measure(), within(1e-9)));
    }
}
