package genearcade.evolution;

import genearcade.evolution.crossover.Recombination;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.Trace;
import genearcade.evolution.trace.WindowPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The textbook's genetic algorithm: a few elites are kept, and children take every other place. Read {@link #breed}
 * first.
 *
 * @param siblings 1 for one child a family, or 2 for a child and its complement
 * @param slidingWindow if present, only a stretch of the genes may change in each generation
 */
public record GeneticAlgorithm(
        Operators operators, int size, int elites, int siblings, Optional<SlidingWindow> slidingWindow)
        implements Scheme {

    /** One generation. The population is in order, fittest first. */
    @Override
    public Generation breed(Generation current, RandomStreams random, Evaluator evaluator) {
        Optional<WindowPosition> window = slidingWindow.map(sliding -> sliding.place(current));

        List<Family> families = select(current, random);
        List<Child> children = cross(families, window);
        List<Child> mutated = mutate(children, window);
        List<Birth> births = evaluate(mutated, window, current.counts(), evaluator);
        return replace(current, births, window, random);
    }

    /** Fitter individuals are likelier to become parents. */
    private List<Family> select(Generation current, RandomStreams random) {
        int count = (int) Math.ceil((double) (size - elites) / siblings);
        List<UniformRandomProvider> streams = random.forFamilies(current.number() + 1, count);
        List<Parents> parents = operators.selection().select(current.population(), streams);
        return IntStream.range(0, count)
                .mapToObj(i -> new Family(parents.get(i), streams.get(i)))
                .toList();
    }

    /** Each child takes some genes from one parent, and the rest from the other. */
    private List<Child> cross(List<Family> families, Optional<WindowPosition> window) {
        List<Child> children = new ArrayList<>();
        for (Family family : families) {
            Recombination recombination = operators.drawCrossover(family.parents, window, family.random);
            children.add(Child.of(family, recombination, window));
            if (siblings == 2 && children.size() < size - elites) {
                children.add(Child.of(family, recombination.complement(), window));
            }
        }
        return children;
    }

    /** Chance changes a few of each child's genes, for better or worse. */
    private List<Child> mutate(List<Child> children, Optional<WindowPosition> window) {
        List<Child> mutated = new ArrayList<>();
        for (Child child : children) {
            Family family = child.family;
            // One draw says whether the child mutates at all. Some mutations reach as far as its parents differ.
            mutated.add(child.with(
                    operators.drawWhetherToMutate(family.random)
                            ? operators.drawMutation(child.genome, family.parents.both(), window, family.random)
                            : GeneChanges.SKIPPED));
        }
        return mutated;
    }

    /** Each child plays, and so gets its fitness. */
    private static List<Birth> evaluate(
            List<Child> children, Optional<WindowPosition> window, Counts soFar, Evaluator evaluator) {
        List<Individual> evaluated =
                soFar.evaluate(children.stream().map(Child::asOffspring).toList(), evaluator);
        return IntStream.range(0, children.size())
                .mapToObj(i -> children.get(i).bornAs(evaluated.get(i), window))
                .toList();
    }

    /** The elites and the children are the next generation. */
    private Generation replace(
            Generation current, List<Birth> births, Optional<WindowPosition> window, RandomStreams random) {
        List<Individual> before = current.population();
        List<Individual> next = new ArrayList<>(before.subList(0, elites));
        births.forEach(birth -> next.add(birth.child()));

        List<Step> steps = new ArrayList<>();
        if (elites > 0) {
            steps.add(new Step.Kept(before, elites, births.size()));
        }
        steps.add(new Step.Selected(before, births));
        window.ifPresent(placed -> steps.add(new Step.WindowMoved(before, placed)));
        steps.add(new Step.Crossed(before, births, operators.crossoverChance()));
        steps.add(new Step.ChildrenMutated(before, births));
        List<Individual> nextPopulation = Ranking.withTiesDrawn(next, current.number() + 1, random);
        steps.add(new Step.Evaluated(nextPopulation, births));
        // A generation's population is that of its last step.
        return current.followedBy(Trace.of(steps));
    }

    @Override
    public List<Phase> phases() {
        return Stream.of(Phase.KEEP, Phase.SELECT, Phase.WINDOW, Phase.CROSS, Phase.MUTATE, Phase.PLAY)
                .filter(phase ->
                        (phase != Phase.KEEP || elites > 0) && (phase != Phase.WINDOW || slidingWindow.isPresent()))
                .toList();
    }

    /** Each family has random numbers of its own, so that no family's luck depends on another's. */
    private record Family(Parents parents, UniformRandomProvider random) {}

    /** A child that has no fitness yet. */
    private record Child(Family family, Recombination recombination, GeneChanges mutation, Genome genome) {

        static Child of(Family family, Recombination recombination, Optional<WindowPosition> window) {
            return new Child(
                    family, recombination, GeneChanges.SKIPPED, Birth.cross(family.parents, window, recombination));
        }

        Child with(GeneChanges changes) {
            return new Child(family, recombination, changes, changes.apply(genome));
        }

        Offspring asOffspring() {
            return new Offspring(genome, family.parents.both());
        }

        Birth bornAs(Individual individual, Optional<WindowPosition> window) {
            return new Birth(family.parents, window, recombination, mutation, individual);
        }
    }
}
