package genearcade.evolution.genome;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A lookup table that is kept as the record of how it was bred. A game meets a few dozen of its many
 * thousand entries, so an entry is traced back through the ancestors only when it is asked for.
 */
public final class TableGenome implements Genome {
    /** A crossover and a mutation take 276 with their records, and about half of all tables go on having descendants. */
    static final int BYTES_A_BIRTH = 140;

    /** Where a table's entries come from. */
    sealed interface Source {}

    /** A founder's. */
    record Drawn(GeneRandomLookup random, GeneSpace.Table space) implements Source {}

    /** All of them, written out. */
    record Written(Genome genes) implements Source {}

    /** Some from one table, and the rest from another. */
    record Mixed(TableGenome base, TableGenome donor, IntPredicate fromDonor) implements Source {}

    /** Another table's, with some drawn afresh. */
    record Redrawn(TableGenome base, RedrawnEntries entries) implements Source {}

    /** Another table's, with some set by hand. */
    record Edited(TableGenome base, Map<Integer, Double> values) implements Source {}

    private final int length;
    private final long number = TracedEntries.newNumber();
    /** {@link TableCompaction} may put the same entries, written out, in its place. The other two only say when that is due. */
    private volatile Source source;
    /** The longest chain of ancestors behind it. */
    private int depth;
    /** How many of them an entry is traced through, on average. */
    private float traceLength;

    private TableGenome(int length, Source source, int depth, double traceLength) {
        this.length = length;
        this.source = source;
        this.depth = depth;
        this.traceLength = (float) traceLength;
    }

    static TableGenome drawn(GeneRandomLookup random, GeneSpace.Table space) {
        return new TableGenome(space.length(), new Drawn(random, space), 0, 0);
    }

    static TableGenome written(Genome genes) {
        return new TableGenome(genes.length(), new Written(genes), 0, 0);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public double gene(int index) {
        TableGenome table = this;
        int value = TracedEntries.value(number, index);
        while (value == TracedEntries.UNKNOWN) {
            Source from = table.source;
            table = giverOf(from, index);
            if (table == null) {
                value = (int) ownValue(from, index);
                break;
            }
            value = TracedEntries.value(table.number, index);
        }
        TracedEntries.remember(number, index, value);
        return value;
    }

    /** The table that the entry was taken from, or null if it is the source's own. */
    static @Nullable TableGenome giverOf(Source source, int gene) {
        if (source instanceof Mixed mixed) {
            return mixed.fromDonor.test(gene) ? mixed.donor : mixed.base;
        }
        if (source instanceof Redrawn redrawn) {
            return redrawn.entries.strikes(gene) ? null : redrawn.base;
        }
        return source instanceof Edited edited && !edited.values.containsKey(gene) ? edited.base : null;
    }

    static double ownValue(Source source, int gene) {
        if (source instanceof Redrawn redrawn) {
            return redrawn.entries.value(gene);
        }
        if (source instanceof Edited edited) {
            return Objects.requireNonNull(edited.values.get(gene));
        }
        return source instanceof Drawn drawn
                ? drawn.random.value(gene, drawn.space)
                : ((Written) source).genes.gene(gene);
    }

    @Override
    public Genome mixedWith(Genome donor, IntPredicate fromDonor) {
        TableGenome other = (TableGenome) donor;
        return new TableGenome(
                length,
                new Mixed(this, other, fromDonor),
                Math.max(depth, other.depth) + 1,
                1 + (traceLength + other.traceLength) / 2.0);
    }

    @Override
    public Genome withGenesOf(Genome donor, GeneRange range) {
        return mixedWith(donor, range::contains);
    }

    Genome redrawn(RedrawnEntries entries) {
        return new TableGenome(length, new Redrawn(this, entries), depth + 1, 1 + (1 - entries.rate()) * traceLength);
    }

    @Override
    public Genome with(List<GeneChange> changes) {
        return new TableGenome(
                length,
                new Edited(this, changes.stream().collect(Collectors.toMap(GeneChange::gene, GeneChange::after))),
                depth + 1,
                1.0 + traceLength);
    }

    @Override
    public long bytes() {
        return source instanceof Written written ? written.genes.bytes() : 0;
    }

    @Override
    public void forgetAncestors() {
        // So short a line of descent takes less memory than the entries would.
        if (depth > 30 || ((long) BYTES_A_BIRTH << (depth + 1)) > length) {
            TableCompaction.writeOut(this);
        }
    }

    Source source() {
        return source;
    }

    int depth() {
        return depth;
    }

    float traceLength() {
        return traceLength;
    }

    void writeOut(Genome sameGenes) {
        source = new Written(sameGenes);
        depth = 0;
        traceLength = 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TableGenome that && length == that.length && sharedPrefix(that) == length);
    }

    @Override
    public int hashCode() {
        return Objects.hash(length, gene(0), gene(length - 1));
    }
}
