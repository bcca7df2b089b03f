package genearcade.experiment.landscape;

import genearcade.evolution.population.Evaluation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The fitness at the points of a slice. Until it is complete, each point that was played stands for a block of cells. */
public final class FitnessMap {
    private final Slice slice;
    private final double[] fitness;
    private final int stride;
    private final double[] levels;

    FitnessMap(Slice slice, double[] fitness, int stride) {
        this.slice = slice;
        this.fitness = fitness;
        this.stride = stride;
        levels = IntStream.range(0, fitness.length)
                .mapToDouble(point -> at(point % Slice.SIDE, point / Slice.SIDE))
                .distinct()
                .sorted()
                .toArray();
    }

    public Slice slice() {
        return slice;
    }

    public boolean complete() {
        return stride == 1;
    }

    public double at(int column, int row) {
        return fitness[row / stride * stride * Slice.SIDE + column / stride * stride];
    }

    /** How high a cell is, from 0 to 1. Half of that is its rank, which keeps a gentle ridge visible beside a cliff. */
    public double height(int column, int row) {
        return heightOf(Arrays.binarySearch(levels, at(column, row)));
    }

    /** The fitness that is nearest to that height. */
    public double level(double height) {
        return levels[
                IntStream.range(0, levels.length)
                        .boxed()
                        .min(Comparator.comparingDouble(i -> Math.abs(heightOf(i) - height)))
                        .orElseThrow()];
    }

    private double heightOf(int rank) {
        int last = levels.length - 1;
        if (rank == 0) {
            return 0;
        }
        double lowest = levels[0] == Evaluation.NO_SCORE ? levels[1] : levels[0];
        return ((double) rank / last + (lowest == levels[last] ? 1 : (levels[rank] - lowest) / (levels[last] - lowest)))
                / 2;
    }
}
