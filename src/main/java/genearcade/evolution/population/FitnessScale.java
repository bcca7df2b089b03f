package genearcade.evolution.population;

import java.util.List;

/**
 * Turns fitness into the size of a bar. Sizes are counted from 0 or, when nobody is above 0, from
 * the lowest score, so that a fitness which is always negative still tells the fitter apart.
 */
public record FitnessScale(double zero, double top) {

    public static FitnessScale of(List<Individual> individuals) {
        double lowest = 0;
        double top = Evaluation.NO_SCORE;
        for (Individual individual : individuals) {
            if (individual.fitness() != Evaluation.NO_SCORE) {
                lowest = Math.min(lowest, individual.fitness());
                top = Math.max(top, individual.fitness());
            }
        }
        return new FitnessScale(top > 0 ? 0 : lowest, top);
    }

    /** Never below 0. */
    public double size(double fitness) {
        return Math.max(0, fitness - zero);
    }

    /** Its size as a share of the fittest's. */
    public double share(double fitness) {
        return top > zero ? size(fitness) / size(top) : 0;
    }
}
