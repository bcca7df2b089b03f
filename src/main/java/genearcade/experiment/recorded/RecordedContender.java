package genearcade.experiment.recorded;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import java.util.List;

/**
 * Runs of one algorithm on one game, which are compared as one contender.
 *
 * @param runs each with a game at least
 * @param leftOut the names of records that hold no game
 * @param repeats how many of the runs are the very same as an earlier one
 */
public record RecordedContender(String name, List<RecordedRun> runs, List<String> leftOut, int repeats) {
    public static final int MOST_RUNS = 50;

    /** The game and the genes that its runs played. Throws a {@link Refusal} if there are no runs. */
    public Setup setup() {
        if (runs.isEmpty()) {
            throw new Refusal("refusal.record.empty").in(name);
        }
        return runs.get(0).setup();
    }

    /** The most games that every run was allowed. */
    public long budget() {
        return runs.stream().mapToLong(RecordedRun::budget).min().orElseThrow();
    }
}
