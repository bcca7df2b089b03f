package genearcade.evolution.genome;

import org.apache.commons.rng.UniformRandomProvider;

/** The genes from {@code start} up to, but not including, {@code end}. The first gene is 0. */
public record GeneRange(int start, int end) {

    public GeneRange {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("no such range: " + start + " to " + end);
        }
    }

    public static GeneRange first(int count) {
        return new GeneRange(0, count);
    }

    public int length() {
        return end - start;
    }

    public boolean contains(int gene) {
        return start <= gene && gene < end;
    }

    public int draw(UniformRandomProvider random) {
        return start + random.nextInt(length());
    }
}
