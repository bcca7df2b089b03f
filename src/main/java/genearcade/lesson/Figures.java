package genearcade.lesson;

import genearcade.experiment.settings.Setup;
import java.util.List;

/** The named figures of something that really ran. */
public sealed interface Figures permits RunFigures, ComparisonFigures, SweepFigures {
    /** NaN where there is none, as for the games to solve a level that nobody solved. */
    double of(String figure);

    /** The setups under which it ran. */
    List<Setup> setups();

    /** Whether a person put in a genome of their own. */
    boolean helped();
}
