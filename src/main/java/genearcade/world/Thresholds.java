package genearcade.world;

import java.util.Arrays;
import java.util.List;

/** A rule's parameters in one game. They note how far each could be moved without changing any answer that they gave. */
public final class Thresholds {
    private final double[] values;

    /** Each may be anything above its lower bound, up to and including its upper one. */
    private final double[] lower;

    private final double[] upper;

    public Thresholds(List<Double> values) {
        this.values = new double[values.size()];
        Arrays.setAll(this.values, values::get);
        lower = new double[values.size()];
        upper = new double[values.size()];
        Arrays.fill(lower, Double.NEGATIVE_INFINITY);
        Arrays.fill(upper, Double.POSITIVE_INFINITY);
    }

    public boolean exceeds(int parameter, double figure) {
        boolean exceeds = values[parameter] > figure;
        if (exceeds && figure > lower[parameter]) {
            lower[parameter] = figure;
        } else if (!exceeds && figure < upper[parameter]) {
            upper[parameter] = figure;
        }
        return exceeds;
    }

    /** Whether the other's values would have given every answer that these gave. */
    public boolean answeredAs(Thresholds other) {
        int parameter = 0;
        while (parameter < values.length
                && other.values[parameter] > lower[parameter]
                && other.values[parameter] <= upper[parameter]) {
            parameter++;
        }
        return parameter == values.length;
    }
}
