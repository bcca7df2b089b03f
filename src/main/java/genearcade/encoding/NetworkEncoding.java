package genearcade.encoding;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.IntGenome;
import genearcade.world.Game;
import genearcade.world.Senses;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A network's weights, each from −range to range. Written as bits, a weight is an integer mapped evenly onto that span. */
public record NetworkEncoding<G extends Game>(Senses<G> senses, int hidden, WeightCode code, int bits, double range)
        implements Encoding<G> {

    public NetworkLayout wiring() {
        return new NetworkLayout(
                senses.inputs().size(), hidden, senses.outputs().size());
    }

    public int genesPerWeight() {
        return code == WeightCode.REAL ? 1 : bits;
    }

    @Override
    public GeneSpace space() {
        int weights = wiring().weights();
        return code == WeightCode.REAL
                ? new GeneSpace.Real(Collections.nCopies(weights, -range), Collections.nCopies(weights, range))
                : new GeneSpace.Whole(weights * bits, 0, 1);
    }

    @Override
    public int genesRead(int frames) {
        return wiring().weights() * genesPerWeight();
    }

    public GeneRange genesOf(int weight) {
        return new GeneRange(weight * genesPerWeight(), (weight + 1) * genesPerWeight());
    }

    public double weight(Genome genome, int weight) {
        if (code == WeightCode.REAL) {
            return genome.gene(weight);
        }
        int number = ((IntGenome) genome).bits(weight * bits, bits);
        // In Gray code a gene says whether the bit differs from the one before it.
        for (int shift = 1; code == WeightCode.GRAY && shift < bits; shift *= 2) {
            number ^= number >> shift;
        }
        return range * (2.0 * number / ((1 << bits) - 1) - 1);
    }

    /** For weights in bits: how many can reach both next values, up and down, by one flip. That is what Gray code is for. */
    public int smallestSteps(Genome genome) {
        double step = 2 * range() / ((1 << bits) - 1);
        return (int) IntStream.range(0, wiring().weights())
                .filter(weight -> IntStream.range(weight * bits, (weight + 1) * bits)
                                .mapToObj(gene -> genome.with(
                                        List.of(new GeneChange(gene, genome.gene(gene), 1 - genome.gene(gene)))))
                                .filter(flipped ->
                                        Math.abs(weight(flipped, weight) - weight(genome, weight)) < 1.5 * step)
                                .count()
                        == 2)
                .count();
    }

    public Network network(Genome genome) {
        NetworkLayout layout = wiring();
        double[] weights = new double[layout.weights()];
        Arrays.setAll(weights, i -> weight(genome, i));
        return new Network(layout, weights);
    }

    @Override
    public Player<G> player(Genome genome) {
        Network network = network(genome);
        NetworkLayout layout = wiring();
        return QuickNetwork.fits(layout, senses)
                ? new QuickNetwork<>(network, layout, range, senses)
                : game -> network.decide(senses, game);
    }
}
