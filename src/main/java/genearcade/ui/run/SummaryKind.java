package genearcade.ui.run;

import genearcade.evolution.genome.GeneSpace;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.stage.Scores;

/** How a run's tab can show the run as a whole. Each has its name under {@code view.} in the words, and a chart its case in {@link ChartPanel}. */
public enum SummaryKind {
    POPULATION,
    RESULT,
    FITNESS,
    MEASURE,
    DIVERSITY,
    UNSEEN,
    LANDSCAPE;

    boolean fits(Setup setup) {
        return switch (this) {
            // Elsewhere the fitness is that result already, or the result has no goal to be drawn against.
            case RESULT ->
                Scores.of(setup).inPoints()
                        && setup.task().arenas().size() == 1
                        && setup.world().objective().wonBySolving();
            case LANDSCAPE -> setup.space() instanceof GeneSpace.Real;
            case POPULATION, FITNESS, MEASURE, DIVERSITY, UNSEEN -> true;
        };
    }
}
