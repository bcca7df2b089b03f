package genearcade.experiment.run;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * How much a population's genes still vary. For a whole-numbered gene that is the chance that two
 * individuals differ in it. For a real one it is the interquartile range, as a share of the gene's range:
 * a standard deviation would hide a collapse behind a few mutants. A table counts only situations that were met.
 */
public final class Diversity {
    private static final int MOST_BANDS = 100;

    private final double mean;
    private final float[] bands;

    private Diversity(double[] byGene) {
        mean = Arrays.stream(byGene).average().orElse(0);
        bands = new float[Math.min(MOST_BANDS, byGene.length)];
        for (int band = 0; band < bands.length; band++) {
            bands[band] = (float) Arrays.stream(
                            byGene, band * byGene.length / bands.length, (band + 1) * byGene.length / bands.length)
                    .average()
                    .orElse(0);
        }
    }

    public static Diversity of(List<Individual> population, GeneSpace space) {
        Genome[] genomes = population.stream().map(Individual::genome).toArray(Genome[]::new);
        IntStream genes = space instanceof GeneSpace.Table ? met(population) : IntStream.range(0, space.length());
        return new Diversity(genes.mapToDouble(gene -> space instanceof GeneSpace.Real
                        ? spread(genomes, gene, space)
                        : disagreement(genomes, gene, space))
                .toArray());
    }

    /** Where only the mean was kept. */
    public static Diversity of(double mean) {
        return new Diversity(new double[] {mean});
    }

    /** Over all the genes. */
    public double mean() {
        return mean;
    }

    /** The genes are grouped in order into this many bands. A table's situations are in order of how many met them. */
    public int bands() {
        return bands.length;
    }

    public double band(int index) {
        return bands[index];
    }

    private static IntStream met(List<Individual> population) {
        Map<Integer, Long> meetings = population.stream()
                .flatMap(
                        individual -> individual.evaluation().entries().stream().boxed())
                .collect(Collectors.groupingBy(gene -> gene, TreeMap::new, Collectors.counting()));
        return meetings.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .mapToInt(Map.Entry::getKey);
    }

    private static double spread(Genome[] genomes, int gene, GeneSpace space) {
        double[] quartiles = Quantile.withDefaults()
                .with(Quantile.EstimationMethod.HF7)
                .evaluate(
                        Stream.of(genomes)
                                .mapToDouble(genome -> genome.gene(gene))
                                .toArray(),
                        0.25,
                        0.75);
        return (quartiles[1] - quartiles[0]) / (space.max(gene) - space.min(gene));
    }

    private static double disagreement(Genome[] genomes, int gene, GeneSpace space) {
        int lowest = (int) space.min(gene);
        int[] holders = new int[(int) space.max(gene) - lowest + 1];
        long agreeingPairs = 0;
        for (Genome genome : genomes) {
            agreeingPairs += holders[(int) genome.gene(gene) - lowest]++;
        }
        return genomes.length < 2 ? 0 : 1 - agreeingPairs / (genomes.length * (genomes.length - 1) / 2.0);
    }
}
