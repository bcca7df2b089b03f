package genearcade.encoding;

import genearcade.world.Game;
import genearcade.world.Senses;

/** A network with tanh in its hidden layer and sigmoid outputs. It keeps its last activations for anyone to read. */
public final class Network {
    private final NetworkLayout layout;
    private final double[] weights;

    private final double[] inputs;
    private final double[] hidden;
    private final double[] outputs;

    Network(NetworkLayout layout, double[] weights) {
        this.layout = layout;
        this.weights = weights;

        inputs = new double[layout.inputs()];
        hidden = new double[layout.hidden()];
        outputs = new double[layout.outputs()];
    }

    /** Reads the senses, fires every neuron, and returns the action. */
    public <G extends Game> double decide(Senses<G> senses, G game) {
        senses.read(game, inputs);
        fire();
        return senses.action(outputs);
    }

    private void fire() {
        for (int neuron = 0; neuron < hidden.length; neuron++) {
            hidden[neuron] = sum(layout.hiddenBias(neuron), layout.inputWeight(0, neuron), inputs);
        }
        for (int neuron = 0; neuron < hidden.length; neuron++) {
            hidden[neuron] = tanh(hidden[neuron]);
        }
        for (int output = 0; output < outputs.length; output++) {
            double sum = sum(layout.outputBias(output), layout.outputWeight(0, output), hidden);
            outputs[output] = 1 / (1 + StrictMath.exp(-sum));
        }
    }

    /** Java prepares a loop as if it were long, which costs more than a few sums. So the first six are written out. */
    private double sum(int bias, int first, double[] values) {
        double sum = weights[bias] + weights[first] * values[0];
        int count = values.length;
        sum = count > 1 ? sum + weights[first + 1] * values[1] : sum;
        sum = count > 2 ? sum + weights[first + 2] * values[2] : sum;
        sum = count > 3 ? sum + weights[first + 3] * values[3] : sum;
        sum = count > 4 ? sum + weights[first + 4] * values[4] : sum;
        sum = count > 5 ? sum + weights[first + 5] * values[5] : sum;
        for (int i = 6; i < count; i++) {
            sum += weights[first + i] * values[i];
        }
        return sum;
    }

    /** Twice as fast as StrictMath.tanh. */
    static double tanh(double sum) {
        return 1 - 2 / (StrictMath.exp(2 * sum) + 1);
    }

    public double weight(int index) {
        return weights[index];
    }

    public double input(int index) {
        return inputs[index];
    }

    public double hidden(int index) {
        return hidden[index];
    }

    public double output(int index) {
        return outputs[index];
    }
}
