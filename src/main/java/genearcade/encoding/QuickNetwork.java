package genearcade.encoding;

import genearcade.world.Game;
import genearcade.world.Senses;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes the same actions as a small {@link Network}, sooner. A table stands in for tanh, and where its small error could
 * tip the choice, the network itself decides. The sums are written out and the neurons linked, since Java prepares every loop as if it were long.
 */
final class QuickNetwork<G extends Game> implements Player<G> {
    private static final int MOST_INPUTS = 6;
    private static final int MOST_OUTPUTS = 4;

    private static final int PIECES_A_UNIT = 64;
    private static final int RANGE = 8;
    private static final int PIECES = 2 * RANGE * PIECES_A_UNIT;

    /** tanh in straight pieces, one around each whole place, which are off by less than 2.4e-5. A height is that of its line at place 0. */
    private static final double[] HEIGHTS = new double[PIECES];

    private static final double[] SLOPES = new double[PIECES];

    /** Above what that can add up to in an output, with 16 hidden neurons and weights up to 1. It grows with the weights. */
    private static final double DOUBT = 2e-4;

    static {
        for (int piece = 0; piece < PIECES; piece++) {
            double start = Network.tanh((piece - 0.5) / PIECES_A_UNIT - RANGE);
            double slope = Network.tanh((piece + 0.5) / PIECES_A_UNIT - RANGE) - start;
            HEIGHTS[piece] = start - slope * (piece - 0.5);
            SLOPES[piece] = slope;
        }
    }

    /** A hidden neuron's weights, with 0 for what the network lacks. They are scaled so that each sum is a place in the table. */
    private record Neuron(
            double bias,
            double in0,
            double in1,
            double in2,
            double in3,
            double in4,
            double in5,
            double out0,
            double out1,
            double out2,
            double out3,
            @Nullable Neuron next) {}

    private final Network exact;
    private final Senses<G> senses;
    private final double doubt;
    private final @Nullable Neuron first;
    private final double[] biases;
    private final double[] inputs;
    private final double[] lower;
    private final double[] upper;

    /** @param range no weight is further from 0 */
    QuickNetwork(Network exact, NetworkLayout layout, double range, Senses<G> senses) {
        this.exact = exact;
        this.senses = senses;
        doubt = DOUBT * Math.max(1, range);
        Neuron linked = null;
        for (int neuron = 0; neuron < layout.hidden(); neuron++) {
            linked = neuron(exact, layout, neuron, linked);
        }
        first = linked;
        biases = new double[MOST_OUTPUTS];
        for (int output = 0; output < layout.outputs(); output++) {
            biases[output] = placeOf(exact.weight(layout.outputBias(output)) / 2);
        }
        inputs = new double[layout.inputs()];
        lower = new double[layout.outputs()];
        upper = new double[layout.outputs()];
    }

    static boolean fits(NetworkLayout layout, Senses<?> senses) {
        return !senses.continuous() && layout.inputs() <= MOST_INPUTS && layout.outputs() <= MOST_OUTPUTS;
    }

    private static Neuron neuron(Network network, NetworkLayout layout, int neuron, @Nullable Neuron next) {
        IntToDoubleFunction in =
                i -> i < layout.inputs() ? PIECES_A_UNIT * network.weight(layout.inputWeight(i, neuron)) : 0;
        IntToDoubleFunction out =
                i -> i < layout.outputs() ? PIECES_A_UNIT / 2.0 * network.weight(layout.outputWeight(neuron, i)) : 0;
        return new Neuron(
                placeOf(network.weight(layout.hiddenBias(neuron))),
                in.applyAsDouble(0),
                in.applyAsDouble(1),
                in.applyAsDouble(2),
                in.applyAsDouble(3),
                in.applyAsDouble(4),
                in.applyAsDouble(5),
                out.applyAsDouble(0),
                out.applyAsDouble(1),
                out.applyAsDouble(2),
                out.applyAsDouble(3),
                next);
    }

    @Override
    public double choose(G game) {
        senses.read(game, inputs);
        double in0 = input(0);
        double in1 = input(1);
        double in2 = input(2);
        double in3 = input(3);
        double in4 = input(4);
        double in5 = input(5);
        double out0 = biases[0];
        double out1 = biases[1];
        double out2 = biases[2];
        double out3 = biases[3];
        for (Neuron neuron = first; neuron != null; neuron = neuron.next) {
            double place = (neuron.bias + neuron.in0 * in0) + (neuron.in1 * in1 + neuron.in2 * in2);
            if (inputs.length > 3) {
                place += neuron.in3 * in3 + neuron.in4 * in4 + neuron.in5 * in5;
            }
            double fired = tanhAt(place);
            out0 += neuron.out0 * fired;
            if (lower.length > 1) {
                out1 += neuron.out1 * fired;
                out2 += neuron.out2 * fired;
                out3 += neuron.out3 * fired;
            }
        }
        bracket(0, out0);
        bracket(1, out1);
        bracket(2, out2);
        bracket(3, out3);
        double action = senses.action(lower);
        return action == senses.action(upper) ? action : exact.decide(senses, game);
    }

    private double input(int input) {
        return input < inputs.length ? inputs[input] : 0;
    }

    /** Notes two values between which the output is sure to lie. A sigmoid is (1 + tanh(sum / 2)) / 2. */
    private void bracket(int output, double place) {
        if (output < lower.length) {
            double half = tanhAt(place) / 2;
            lower[output] = half + (0.5 - doubt);
            upper[output] = half + (0.5 + doubt);
        }
    }

    private static double placeOf(double sum) {
        return (sum + RANGE) * PIECES_A_UNIT;
    }

    private static double tanhAt(double place) {
        // Adding so large a number leaves the nearest whole one in the lowest bits, which is quicker than a cast.
        int piece = (int) Double.doubleToRawLongBits(place + 0x1.8p52);
        return piece >= 0 && piece < PIECES ? HEIGHTS[piece] + SLOPES[piece] * place : Integer.signum(piece);
    }
}
