package genearcade.evolution.mutation;

import org.apache.commons.rng.UniformRandomProvider;

/** The example in docs/architecture.md. */
public record SwapMutation(double rate) implements PerGeneMutation {
    @Override
    public void strike(int gene, MutableGenes genes, UniformRandomProvider random) {
        int next = Math.min(gene + 1, genes.within().end() - 1);
        double value = genes.get(gene);
        genes.set(gene, genes.get(next));
        genes.set(next, value);
    }
}
