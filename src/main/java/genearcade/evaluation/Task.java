package genearcade.evaluation;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Episode;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** What a genome is judged on: one game in each arena. Its fitness is their mean. */
public record Task(List<Arena<?>> arenas) {

    /** The plain way, with no shortcut. */
    public Evaluation evaluate(Genome genome) {
        return evaluate(arena -> arena.play(genome).episode());
    }

    /** With each arena's game had in any way. */
    public Evaluation evaluate(Function<Arena<?>, Episode> game) {
        List<Episode> episodes = new ArrayList<>(arenas.size());
        arenas.forEach(arena -> episodes.add(game.apply(arena)));
        return Evaluation.of(episodes);
    }

    /** Plays nothing, and hands out the results of earlier games in their order. It throws when they run out. */
    public Evaluator replaying(Iterator<Episode> played) {
        return offspring ->
                offspring.stream().map(one -> evaluate(arena -> played.next())).toList();
    }
}
