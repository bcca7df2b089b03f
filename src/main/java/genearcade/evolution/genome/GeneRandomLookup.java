package genearcade.evolution.genome;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/** One random number for every gene, each of which can be looked up alone. A table of 65,536 entries need not draw them all. */
public record GeneRandomLookup(long key) {

    public static GeneRandomLookup draw(UniformRandomProvider random) {
        return new GeneRandomLookup(random.nextLong());
    }

    /** From 0 up to 1. */
    public double share(int gene) {
        return (new SplitMix64(key + 0x9E3779B97F4A7C15L * gene).nextLong() >>> 11) * 0x1.0p-53;
    }

    int value(int gene, GeneSpace.Table space) {
        return space.lowest() + (int) (share(gene) * (space.highest() - space.lowest() + 1));
    }
}
