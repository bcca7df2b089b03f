package genearcade.world;

import org.apache.commons.rng.core.source64.SplitMix64;

/** The chance behind one generated level. It takes only raw bits from the library, so that no update can change a level. */
public final class LevelRandom {
    private final SplitMix64 bits;

    public LevelRandom(int number) {
        bits = new SplitMix64(new SplitMix64((long) number).nextLong());
    }

    public double between(double least, double most) {
        return least + (most - least) * (bits.nextLong() >>> 11) * 0x1p-53;
    }

    /** Both ends may come up. */
    public int whole(int least, int most) {
        return least + (int) between(0, most - least + 1);
    }

    public boolean chance(double share) {
        return between(0, 1) < share;
    }

    /** −1 or 1. */
    public int side() {
        return chance(0.5) ? -1 : 1;
    }
}
