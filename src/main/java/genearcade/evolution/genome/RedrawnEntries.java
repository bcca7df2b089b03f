package genearcade.evolution.genome;

/** Which entries of a table are drawn afresh, and to what. */
public record RedrawnEntries(GeneSpace.Table space, double rate, GeneRandomLookup where, GeneRandomLookup what) {

    public boolean strikes(int gene) {
        return where.share(gene) < rate;
    }

    public int value(int gene) {
        return what.value(gene, space);
    }

    public Genome over(Genome table) {
        return ((TableGenome) table).redrawn(this);
    }
}
