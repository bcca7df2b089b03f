package genearcade.experiment.history;

import genearcade.evolution.population.Individual;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import java.util.Optional;

/**
 * The latest move of a run to another level.
 *
 * @param generation the first that was bred there
 */
public record LevelMove(Timeline timeline, int generation) {
    /** Up to the cursor's generation. */
    public static Optional<LevelMove> latest(HistoryCursor cursor) {
        return cursor.timeline().changes().headMap(cursor.run().number() + 1).entrySet().stream()
                .filter(change -> change.getValue() instanceof Intervention.NewLevel)
                .reduce((earlier, later) -> later)
                .map(change -> new LevelMove(cursor.timeline(), change.getKey()));
    }

    public Run before() {
        return timeline.at(generation - 1);
    }

    /** The fittest just before the move, with its evaluation on the new level. That takes a game. */
    public Individual movedChampion() {
        Individual champion = before().generation().fittest();
        return champion.with(timeline.at(generation).setup().task().evaluate(champion.genome()));
    }
}
