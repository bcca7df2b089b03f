package genearcade.experiment.run;

import genearcade.evolution.Generation;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.WindowPosition;
import java.util.List;
import java.util.Optional;

/**
 * The few figures that are kept of every generation: its fitness from the lower quartile up to the best.
 *
 * @param measure the world's measure of the fittest's game
 * @param diversity present only where the generation's diversity was measured
 * @param window the genes that were open to change, if a sliding window bred it
 */
public record GenerationSummary(
        int generation,
        long games,
        double lower,
        double median,
        double upper,
        double best,
        double measure,
        Optional<GeneRange> window,
        Optional<Diversity> diversity) {

    static GenerationSummary of(Generation generation) {
        List<Individual> ranked = generation.population();
        return new GenerationSummary(
                generation.number(),
                generation.games(),
                fitnessAt(ranked, 0.75),
                fitnessAt(ranked, 0.5),
                fitnessAt(ranked, 0.25),
                generation.fittest().fitness(),
                generation.fittest().evaluation().measure(),
                generation.trace().window().map(WindowPosition::open),
                Optional.empty());
    }

    /** Whether the two tell of the same generation. Diversity is left out, since not every generation has it on record. */
    public boolean agreesWith(GenerationSummary other) {
        return equals(new GenerationSummary(
                other.generation,
                other.games,
                other.lower,
                other.median,
                other.upper,
                other.best,
                other.measure,
                other.window,
                diversity));
    }

    GenerationSummary with(Diversity withDiversity) {
        return new GenerationSummary(
                generation, games, lower, median, upper, best, measure, window, Optional.of(withDiversity));
    }

    /** The population is already in order, so a quantile is only a look between two neighbours. */
    private static double fitnessAt(List<Individual> ranked, double shareAbove) {
        double place = shareAbove * (ranked.size() - 1);
        double above = ranked.get((int) place).fitness();
        double below = ranked.get((int) Math.ceil(place)).fitness();
        return below == Evaluation.NO_SCORE ? below : above + (place % 1) * (below - above);
    }
}
