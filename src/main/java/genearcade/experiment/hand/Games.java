package genearcade.experiment.hand;

import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Every car of a run, in the order in which they played. Each played one game. */
public record Games(List<Individual> cars) {
    /** The best fitness so far, after each of the first so many games. */
    public List<Double> bestSoFar(int games) {
        List<Double> best = new ArrayList<>();
        for (Individual car : cars.subList(0, games)) {
            best.add(best.isEmpty() ? car.fitness() : Math.max(best.get(best.size() - 1), car.fitness()));
        }
        return best;
    }

    public double bestAfter(int games) {
        return bestSoFar(games).get(games - 1);
    }

    /** How many games it took to get a car out. */
    public OptionalInt solvedAfter() {
        return IntStream.range(0, cars.size())
                .filter(game -> cars.get(game).evaluation().solved())
                .map(game -> game + 1)
                .findFirst();
    }
}
