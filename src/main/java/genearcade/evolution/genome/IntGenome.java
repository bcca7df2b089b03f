package genearcade.evolution.genome;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Genes that are small whole numbers, such as actions or bits. */
public final class IntGenome implements Genome {
    private final byte[] genes;

    IntGenome(byte[] genes) {
        this.genes = genes;
    }

    public static IntGenome of(int... values) {
        byte[] genes = new byte[values.length];
        for (int i = 0; i < genes.length; i++) {
            genes[i] = (byte) values[i];
        }
        return new IntGenome(genes);
    }

    @Override
    public int length() {
        return genes.length;
    }

    @Override
    public double gene(int index) {
        return genes[index];
    }

    @Override
    public Genome withGenesOf(Genome donor, GeneRange range) {
        byte[] given = ((IntGenome) donor).genes;
        if (Arrays.equals(genes, range.start(), range.end(), given, range.start(), range.end())) {
            return this;
        }
        byte[] copy = genes.clone();
        System.arraycopy(given, range.start(), copy, range.start(), range.length());
        return new IntGenome(copy);
    }

    @Override
    public Genome mixedWith(Genome donor, IntPredicate fromDonor) {
        byte[] mixed = new byte[genes.length];
        for (int gene = 0; gene < mixed.length; gene++) {
            mixed[gene] = (fromDonor.test(gene) ? (IntGenome) donor : this).genes[gene];
        }
        return new IntGenome(mixed);
    }

    @Override
    public Genome with(List<GeneChange> changes) {
        byte[] copy = genes.clone();
        changes.forEach(change -> copy[change.gene()] = (byte) change.after());
        return new IntGenome(copy);
    }

    @Override
    public long bytes() {
        return 32L + genes.length;
    }

    @Override
    public int sharedPrefix(Genome other) {
        int mismatch = Arrays.mismatch(genes, ((IntGenome) other).genes);
        return mismatch < 0 ? genes.length : mismatch;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntGenome that && Arrays.equals(genes, that.genes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(genes);
    }

    @Override
    public String toString() {
        return Arrays.toString(genes);
    }

    /** The number that so many genes of 0 and 1 spell, with the first as its highest bit. */
    public int bits(int from, int count) {
        int number = 0;
        for (int gene = from; gene < from + count; gene++) {
            number = 2 * number + genes[gene];
        }
        return number;
    }

    /** One for the first so many genes, one for twice as many, and so on. */
    public int[] checksumsEvery(int stride) {
        int[] checksums = new int[genes.length / stride];
        CRC32 sum = new CRC32();
        for (int i = 0; i < checksums.length; i++) {
            sum.update(genes, i * stride, stride);
            checksums[i] = (int) sum.getValue();
        }
        return checksums;
    }
}
