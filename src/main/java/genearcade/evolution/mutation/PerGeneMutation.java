package genearcade.evolution.mutation;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import org.apache.commons.rng.UniformRandomProvider;

/** A mutation that gives every gene the same small chance of being struck. The rate is not a fixed count. */
interface PerGeneMutation extends Mutation {

    double rate();

    /** Writes the new values for a strike on one gene. */
    void strike(int gene, MutableGenes genes, UniformRandomProvider random);

    @Override
    default GeneChanges draw(Genome genome, GeneSpace space, GeneRange within, UniformRandomProvider random) {
        MutableGenes genes = new MutableGenes(genome, space, within);
        double rate = rate();
        int strikes = 0;
        for (int gene = nextStruck(within.start(), within, rate, random);
                gene < within.end();
                gene = nextStruck(gene + 1, within, rate, random)) {
            strike(gene, genes, random);
            strikes++;
        }
        return GeneChanges.of(genome, strikes, rate * within.length(), genes.changes());
    }

    @Override
    default GeneChanges drawOne(Genome genome, GeneSpace space, GeneRange within, UniformRandomProvider random) {
        MutableGenes genes = new MutableGenes(genome, space, within);
        strike(within.draw(random), genes, random);
        return new GeneChanges.Few(1, 1, genes.changes());
    }

    /** Each gene in turn gets its chance. Apart from the strikes, this loop is far quicker for Java to compile. */
    private static int nextStruck(int from, GeneRange within, double rate, UniformRandomProvider random) {
        int gene = from;
        while (gene < within.end() && random.nextDouble() >= rate) {
            gene++;
        }
        return gene;
    }
}
