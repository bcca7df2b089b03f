package genearcade.evolution.selection;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A wheel with a slice for each entrant. A generation's families all spin the same one.
 *
 * @param slices each entrant's share of the wheel
 */
public record RouletteWheel(Basis basis, List<Double> slices) {

    /** What decides the width of a slice. */
    public enum Basis {
        FITNESS,
        RANK
    }

    /** A fitness of 0 or less has no slice. When nobody would have one, all who have a score get the same. */
    public static RouletteWheel byFitness(List<Individual> entrants) {
        double total = 0;
        int scored = 0;
        for (Individual entrant : entrants) {
            total += Math.max(0, entrant.fitness());
            scored += entrant.fitness() > Evaluation.NO_SCORE ? 1 : 0;
        }
        List<Double> slices = new ArrayList<>(entrants.size());
        for (Individual entrant : entrants) {
            double equal =
                    scored == 0 ? 1.0 / entrants.size() : entrant.fitness() > Evaluation.NO_SCORE ? 1.0 / scored : 0;
            slices.add(total > 0 ? Math.max(0, entrant.fitness()) / total : equal);
        }
        return new RouletteWheel(Basis.FITNESS, Collections.unmodifiableList(slices));
    }

    public SelectionDraw.Spin spin(UniformRandomProvider random) {
        double pointer = random.nextDouble();
        int place = 0;
        double edge = 0;
        for (int i = 0; i < slices.size() && edge <= pointer; i++) {
            if (slices.get(i) > 0) {
                place = i;
                edge += slices.get(i);
            }
        }
        return new SelectionDraw.Spin(this, pointer, place);
    }

    List<Parents> spinTwiceForEach(List<Individual> ranked, List<UniformRandomProvider> families) {
        return families.stream()
                .map(random -> Parents.of(ranked, spin(random), spin(random)))
                .toList();
    }
}
