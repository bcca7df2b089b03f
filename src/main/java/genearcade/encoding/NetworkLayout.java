package genearcade.encoding;

/**
 * The shape of a network with one hidden layer, and the order of its weights: the input weights neuron
 * by neuron, the hidden biases, the output weights output by output, and the output biases.
 */
public record NetworkLayout(int inputs, int hidden, int outputs) {

    public int weights() {
        return outputBias(outputs);
    }

    public int inputWeight(int input, int neuron) {
        return neuron * inputs + input;
    }

    public int hiddenBias(int neuron) {
        return hidden * inputs + neuron;
    }

    public int outputWeight(int neuron, int output) {
        return hiddenBias(hidden) + output * hidden + neuron;
    }

    public int outputBias(int output) {
        return outputWeight(0, outputs) + output;
    }
}
