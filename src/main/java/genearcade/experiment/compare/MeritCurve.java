package genearcade.experiment.compare;

import genearcade.evolution.population.Individual;
import genearcade.world.Objective;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The best merit of any game so far at each of a comparison's steps, built up as the games come in. */
final class MeritCurve {
    private final Objective objective;
    private final long[] marks;
    private final double[] merits = new double[Trial.STEPS];
    private int step;

    MeritCurve(Comparison comparison) {
        objective = comparison.world().objective();
        marks = IntStream.range(0, Trial.STEPS).mapToLong(comparison::gamesAt).toArray();
        Arrays.fill(merits, Double.NEGATIVE_INFINITY);
    }

    /** In the order in which they played, and none past the budget. */
    void add(Individual played) {
        while (marks[step] < played.games()) {
            step++;
        }
        merits[step] =
                Math.max(merits[step], objective.merit(played.evaluation().measure()));
    }

    List<Double> merits() {
        double[] soFar = merits.clone();
        IntStream.range(1, Trial.STEPS).forEach(i -> soFar[i] = Math.max(soFar[i], soFar[i - 1]));
        return Arrays.stream(soFar).boxed().toList();
    }
}
