package genearcade.evolution;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.trace.Trace;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Makes the first generation from nothing but chance.
 *
 * @param values the only values that the first genes may take; when empty, any value of the space
 */
public record PopulationInitializer(int size, GeneSpace space, List<Integer> values) {

    public Generation firstGeneration(Scheme scheme, RandomStreams random, Evaluator evaluator) {
        Trace founders = draw(1, Counts.NONE, random, evaluator);
        Trace trace = Trace.ofFounders(founders.newborn(), scheme.survivors(founders.population()));
        return new Generation(
                1,
                trace.population(),
                trace,
                Counts.NONE.after(trace.newborn()),
                Generation.Stall.none(trace.population()));
    }

    /** A whole population of founders: individuals with no parents. */
    public Trace draw(int generation, Counts soFar, RandomStreams random, Evaluator evaluator) {
        IntFunction<Offspring> founder =
                i -> Offspring.unrelated(draw(random.stream(generation, RandomStreams.Purpose.FOUNDER, i)));
        // With one value to draw from, they are all the same.
        List<Individual> founders = soFar.evaluate(
                values.size() == 1
                        ? Collections.nCopies(size, founder.apply(0))
                        : IntStream.range(0, size).mapToObj(founder).toList(),
                evaluator);
        return Trace.ofFounders(founders, Ranking.withTiesDrawn(founders, generation, random));
    }

    private Genome draw(UniformRandomProvider random) {
        if (values.isEmpty()) {
            return space.draw(random);
        }
        double[] genes = new double[space.length()];
        Arrays.setAll(genes, gene -> values.get(random.nextInt(0, values.size())));
        return space.genome(genes);
    }
}
