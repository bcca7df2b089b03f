package genearcade.evolution.mutation;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RedrawnEntries;
import java.util.List;
import java.util.stream.IntStream;

/** What a mutation drew for one genome. */
public sealed interface GeneChanges {
    /** The record of a genome that chance passed over altogether. */
    GeneChanges SKIPPED = new Few(0, 0, List.of());

    /** About what one {@link GeneChange} takes in a list. */
    int BYTES_A_CHANGE = 36;

    /** In whichever form takes less memory. */
    static GeneChanges of(Genome genome, int strikes, double expectedStrikes, List<GeneChange> changes) {
        return (long) BYTES_A_CHANGE * changes.size() <= genome.bytes()
                ? new Few(strikes, expectedStrikes, List.copyOf(changes))
                : new Many(strikes, expectedStrikes, genome, genome.with(changes));
    }

    /** How often chance struck. One strike may change several genes, or write a value that was there. */
    int strikes();

    /** How often it does on average. */
    double expectedStrikes();

    /** The genes whose values differ afterwards, in order. */
    List<GeneChange> changes();

    boolean changesAnything();

    /** Given the genome that it was drawn for. */
    Genome apply(Genome genome);

    /** About how much memory it takes, beside the mutant's genome. */
    long bytes();

    /** Every change, written out. */
    record Few(int strikes, double expectedStrikes, List<GeneChange> changes) implements GeneChanges {

        @Override
        public boolean changesAnything() {
            return !changes.isEmpty();
        }

        @Override
        public Genome apply(Genome genome) {
            return changes.isEmpty() ? genome : genome.with(changes);
        }

        @Override
        public long bytes() {
            return 56 + (long) BYTES_A_CHANGE * changes.size();
        }
    }

    /** The genome before and after, from which the changes are read off when someone looks. */
    record Many(int strikes, double expectedStrikes, Genome before, Genome after) implements GeneChanges {

        @Override
        public List<GeneChange> changes() {
            return IntStream.range(0, before.length())
                    .filter(gene -> before.gene(gene) != after.gene(gene))
                    .mapToObj(gene -> new GeneChange(gene, before.gene(gene), after.gene(gene)))
                    .toList();
        }

        @Override
        public boolean changesAnything() {
            return true;
        }

        @Override
        public Genome apply(Genome genome) {
            return after;
        }

        @Override
        public long bytes() {
            return 32 + before.bytes();
        }
    }

    /** Genes drawn afresh all over a table, which are worked out only when someone looks. */
    record Scattered(Genome before, RedrawnEntries redrawn) implements GeneChanges {

        @Override
        public int strikes() {
            return (int) struck().count();
        }

        @Override
        public double expectedStrikes() {
            return redrawn.rate() * before.length();
        }

        @Override
        public List<GeneChange> changes() {
            return changed()
                    .mapToObj(gene -> new GeneChange(gene, before.gene(gene), redrawn.value(gene)))
                    .toList();
        }

        @Override
        public boolean changesAnything() {
            return changed().findAny().isPresent();
        }

        @Override
        public Genome apply(Genome genome) {
            return redrawn.over(genome);
        }

        @Override
        public long bytes() {
            return 24;
        }

        private IntStream struck() {
            return IntStream.range(0, redrawn.rate() > 0 ? before.length() : 0).filter(redrawn::strikes);
        }

        private IntStream changed() {
            return struck().filter(gene -> before.gene(gene) != redrawn.value(gene));
        }
    }
}
