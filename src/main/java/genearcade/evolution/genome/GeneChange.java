package genearcade.evolution.genome;

/** One gene's value before and after a mutation. */
public record GeneChange(int gene, double before, double after) {}
