package genearcade.evolution;

import genearcade.evolution.genome.Require;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The textbook's genetic algorithm: a few elites are kept, and children take every other place. Read {@link #breed}
 * first.
 *
 * @param siblings 1 for one child a family, or 2 for a child and its complement
 */
public record GeneticAlgorithm(Operators operators, int size, int elites, int siblings) implements Scheme {

    public GeneticAlgorithm {
        Require.between("elites", elites, 0, size - 1);
        Require.between("siblings", siblings, 1, 2);
    }

    /** One generation. The population is in order, fittest first. */
    @Override
    public Generation breed(Generation current, RandomStreams random, Evaluator evaluator) {
        List<Family> families = select(current, random);
        List<Child> children = cross(families);
        List<Child> mutated = mutate(children);
        List<Birth> births = evaluate(mutated, current, evaluator);
        return replace(current, births, random);
    }

    /** Fitter individuals are likelier to become parents. */
    private List<Family> select(Generation current, RandomStreams random) {
        int families = (int) Math.ceil((double) (size - elites) / siblings);
        return operators.select(current.population(), random.forFamilies(current.number() + 1, families));
    }

    /** Each child takes some genes from one parent, and the rest from the other. */
    private List<Child> cross(List<Family> families) {
        List<Child> children = new ArrayList<>();
        for (Family family : families) {
            Child child = operators.cross(family);
            children.add(child);
            if (siblings == 2 && children.size() < size - elites) {
                children.add(child.complement());
            }
        }
        return children;
    }

    /** Chance changes a few of each child's genes, for better or worse. */
    private List<Child> mutate(List<Child> children) {
        return children.stream().map(operators::mutate).toList();
    }

    /** Each child plays, and so gets its fitness. */
    private static List<Birth> evaluate(List<Child> children, Generation current, Evaluator evaluator) {
        return Child.evaluate(children, current.counts(), evaluator);
    }

    /** The elites and the children are the next generation. */
    public Generation replace(Generation current, List<Birth> births, RandomStreams random) {
        List<Individual> next = new ArrayList<>(current.population().subList(0, elites));
        births.forEach(birth -> next.add(birth.child()));
        List<Individual> ranked = Ranking.withTiesDrawn(next, current.number() + 1, random);
        return current.followedBy(
                Trace.ofGenerational(current.population(), elites, births, operators.crossoverChance(), ranked));
    }

    @Override
    public List<Phase> phases() {
        return Stream.of(Phase.KEEP, Phase.SELECT, Phase.CROSS, Phase.MUTATE, Phase.PLAY)
                .filter(phase -> phase != Phase.KEEP || elites > 0)
                .toList();
    }

    GeneticAlgorithm with(Operators others) {
        return new GeneticAlgorithm(others, size, elites, siblings);
    }
}
