package genearcade.evolution;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;

/**
 * The source of all luck in a run. Each stream depends only on the seed and on its place in the run,
 * so any family of any generation can be drawn again without drawing what came before it.
 */
public record RandomStreams(long seed) {

    /** What a stream decides. The codes are part of every run's result, and never change. */
    public enum Purpose {
        FOUNDER(1),
        FAMILY(2),
        MUTANTS(3),
        TIES(4),
        /** For trying things on an individual, outside the run. */
        NEIGHBOURS(5);

        private final int code;

        Purpose(int code) {
            this.code = code;
        }
    }

    /** One stream for each family. */
    public List<UniformRandomProvider> forFamilies(int generation, int families) {
        List<UniformRandomProvider> streams = new ArrayList<>(families);
        for (int family = 0; family < families; family++) {
            streams.add(stream(generation, Purpose.FAMILY, family));
        }
        return streams;
    }

    public UniformRandomProvider stream(int generation, Purpose purpose, int index) {
        SplitMix64 state = new SplitMix64(scramble(scramble(scramble(seed) + generation) + purpose.code) + index);
        return new XoRoShiRo128PlusPlus(state.nextLong(), state.nextLong());
    }

    private static long scramble(long value) {
        return new SplitMix64(value).nextLong();
    }
}
