package genearcade.experiment.run;

import genearcade.evaluation.Task;
import genearcade.evaluation.formula.Formula;
import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A population's finished games, which any number of formulas can score without playing them again. */
public final class PopulationGames {
    /** Beyond this, evenly spaced individuals stand for the rest. */
    private static final int MOST_GAMES = 5_000;

    private final List<Individual> ranked;

    /** For each individual, the quantities of each of its games. */
    private final List<List<double[]>> games = new ArrayList<>();

    /** Plays the games, and tells the share done. */
    public PopulationGames(Task task, List<Individual> population, DoubleConsumer progress) {
        int count = Math.min(
                population.size(), Math.max(2, MOST_GAMES / task.arenas().size()));
        ranked = IntStream.range(0, count)
                .mapToObj(i -> population.get(i * population.size() / count))
                .toList();
        for (Individual individual : ranked) {
            progress.accept((double) games.size() / count);
            games.add(task.arenas().stream()
                    .map(arena -> arena.quantities(individual.genome()))
                    .toList());
        }
    }

    /**
     * An individual under a formula.
     *
     * @param placeNow its place under the present fitness, from 0
     * @param values each quantity's mean over its games
     */
    public record Rescored(Individual individual, int placeNow, double score, List<Double> values) {}

    /** Fittest first. Equals keep their order. */
    public List<Rescored> rankedBy(Formula formula) {
        return IntStream.range(0, ranked.size())
                .mapToObj(place -> rescored(place, formula))
                .sorted(Comparator.comparingDouble(Rescored::score).reversed())
                .toList();
    }

    private Rescored rescored(int place, Formula formula) {
        List<double[]> played = games.get(place);
        return new Rescored(
                ranked.get(place),
                place,
                mean(played, formula::score),
                IntStream.range(0, played.get(0).length)
                        .mapToObj(i -> mean(played, values -> values[i]))
                        .toList());
    }

    /** Added up in order, as an evaluation is. */
    private static double mean(List<double[]> played, ToDoubleFunction<double[]> figure) {
        return played.stream().mapToDouble(figure).reduce(0, Double::sum) / played.size();
    }
}
