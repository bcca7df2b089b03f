package genearcade.evolution.population;

import genearcade.evolution.genome.Genome;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The entries of a lookup table that one game read, in the order in which it first read them. */
public final class EntriesRead {
    public static final EntriesRead NONE = new EntriesRead(new int[0]);

    private final int[] genes;

    private EntriesRead(int[] genes) {
        this.genes = genes;
    }

    public static EntriesRead of(IntStream genes) {
        return new EntriesRead(genes.toArray());
    }

    public static EntriesRead firstOf(int[] genes, int count) {
        return new EntriesRead(Arrays.copyOf(genes, count));
    }

    public boolean isEmpty() {
        return genes.length == 0;
    }

    public int size() {
        return genes.length;
    }

    /** Whether two tables have the same actions in all of them. */
    boolean agree(Genome one, Genome other) {
        for (int gene : genes) {
            if (one.gene(gene) != other.gene(gene)) {
                return false;
            }
        }
        return true;
    }

    public IntStream stream() {
        return Arrays.stream(genes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntriesRead that && Arrays.equals(genes, that.genes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(genes);
    }

    @Override
    public String toString() {
        return Arrays.toString(genes);
    }
}
