package genearcade.experiment.landscape;

import java.util.Arrays;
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

    /** A cell's place among the different values, from 0 to 1. Shading by it keeps a gentle ridge visible beside a cliff. */
    public double rank(int column, int row) {
        return levels.length == 1 ? 0 : Arrays.binarySearch(levels, at(column, row)) / (levels.length - 1.0);
    }

    /** The fitness of that rank. */
    public double level(double rank) {
        return levels[(int) Math.round(rank * (levels.length - 1))];
    }
}
