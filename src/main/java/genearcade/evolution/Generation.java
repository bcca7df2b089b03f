package genearcade.evolution;

import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An evaluated population, with all that a scheme needs to breed the next one.
 *
 * @param number the first population is generation 1
 * @param population fittest first
 * @param trace how it came about
 */
public record Generation(int number, List<Individual> population, Trace trace, Counts counts, Stall stall) {

    /** The most progress that any generation's fittest has made, and how many generations ago that was. */
    public record Stall(double progress, int generations) {

        static Stall none(List<Individual> ranked) {
            return new Stall(ranked.get(0).evaluation().progress(), 0);
        }
    }

    public Individual fittest() {
        return population.get(0);
    }

    /** How many games the run has played so far. */
    public long games() {
        return counts.games();
    }

    /** The next generation: the population that the trace ends with. */
    public Generation followedBy(Trace next) {
        Stall now = Stall.none(next.population());
        return new Generation(
                number + 1,
                next.population(),
                next,
                counts.after(next.newborn()),
                now.progress > stall.progress ? now : new Stall(stall.progress, stall.generations + 1));
    }

    public Generation admitting(Individual outsider, Scheme scheme) {
        return new Generation(
                number, scheme.admitting(outsider, population), trace, counts.after(List.of(outsider)), stall);
    }

    /** The same individuals, evaluated by other rules. */
    public Generation reevaluated(Evaluator evaluator) {
        List<Evaluation> evaluations = evaluator.evaluate(population.stream()
                .map(one -> Offspring.unrelated(one.genome()))
                .toList());
        List<Individual> ranked = Ranking.of(IntStream.range(0, evaluations.size())
                .mapToObj(i -> population.get(i).with(evaluations.get(i)))
                .toList());
        return new Generation(number, ranked, trace, counts, Stall.none(ranked));
    }
}
