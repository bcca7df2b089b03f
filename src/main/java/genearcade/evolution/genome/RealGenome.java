package genearcade.evolution.genome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Genes that are real numbers, such as the parameters of a rule. */
public record RealGenome(List<Double> genes) implements Genome {

    public RealGenome {
        genes = List.copyOf(genes);
    }

    public static RealGenome of(double... values) {
        return new RealGenome(Arrays.stream(values).boxed().toList());
    }

    @Override
    public int length() {
        return genes.size();
    }

    @Override
    public double gene(int index) {
        return genes.get(index);
    }

    @Override
    public Genome withGenesOf(Genome donor, GeneRange range) {
        return mixedWith(donor, range::contains);
    }

    @Override
    public Genome mixedWith(Genome donor, IntPredicate fromDonor) {
        Double[] mixed = new Double[length()];
        Arrays.setAll(mixed, gene -> (fromDonor.test(gene) ? (RealGenome) donor : this).genes.get(gene));
        return new RealGenome(List.of(mixed));
    }

    @Override
    public Genome with(List<GeneChange> changes) {
        List<Double> copy = new ArrayList<>(genes);
        changes.forEach(change -> copy.set(change.gene(), change.after()));
        return new RealGenome(copy);
    }

    @Override
    public long bytes() {
        return 56 + 28L * genes.size();
    }
}
