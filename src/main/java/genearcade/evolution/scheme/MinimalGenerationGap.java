package genearcade.evolution.scheme;

import genearcade.evolution.Child;
import genearcade.evolution.Family;
import genearcade.evolution.Generation;
import genearcade.evolution.Operators;
import genearcade.evolution.RandomStreams;
import genearcade.evolution.Ranking;
import genearcade.evolution.Scheme;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.FamilyContest;
import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.evolution.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Minimal Generation Gap: one family a generation. Two parents have many children, and of them all the fittest and
 * one picked by roulette take the parents' places. Then anyone in the population may mutate, the best included.
 */
public record MinimalGenerationGap(Operators operators) implements Scheme {

    @Override
    public Generation breed(Generation current, RandomStreams random, Evaluator evaluator) {
        UniformRandomProvider stream = random.stream(current.number() + 1, RandomStreams.Purpose.FAMILY, 0);
        List<Individual> population = current.population();
        Counts counts = current.counts();
        List<Step> steps = new ArrayList<>();

        if (operators.drawWhetherToCross(stream)) {
            Family family = operators.select(population, List.of(stream)).get(0);
            List<Birth> births = Child.evaluate(operators.crossSiblings(family), counts, evaluator);
            FamilyContest contest = FamilyContest.draw(family.parents(), births, stream);
            steps.add(new Step.Selected(population, births.subList(0, 1)));
            steps.add(new Step.Crossed(population, births, operators.crossoverChance()));
            steps.add(new Step.FamilyEvaluated(population, contest));
            population = replace(population, contest);
            steps.add(new Step.Replaced(population, contest));
            counts = counts.after(contest.family());
        } else {
            steps.add(new Step.Selected(population, List.of()));
            steps.add(new Step.Crossed(population, List.of(), operators.crossoverChance()));
        }

        List<Mutant> mutants = mutate(
                population, counts, random.stream(current.number() + 1, RandomStreams.Purpose.MUTANTS, 0), evaluator);
        steps.add(new Step.MembersMutated(population, mutants, operators.mutationChance() * population.size()));
        steps.add(new Step.Evaluated(replace(population, mutants), List.of()));
        return current.followedBy(Trace.of(steps));
    }

    private static List<Individual> replace(List<Individual> population, FamilyContest contest) {
        Individual[] next = population.toArray(new Individual[0]);
        next[contest.parents().drawOfA().place()] = contest.family().get(contest.fittest());
        next[contest.parents().drawOfB().place()] =
                contest.family().get(contest.spin().place());
        return Ranking.ofNearlyRanked(next);
    }

    private List<Mutant> mutate(
            List<Individual> population, Counts soFar, UniformRandomProvider random, Evaluator evaluator) {
        List<Integer> places = new ArrayList<>();
        List<GeneChanges> mutations = new ArrayList<>();
        List<Offspring> offspring = new ArrayList<>();
        int size = population.size();
        for (int place = nextToMutate(0, size, random); place < size; place = nextToMutate(place + 1, size, random)) {
            Individual original = population.get(place);
            GeneChanges changes = operators.drawMutation(original.genome(), List.of(original), random);
            places.add(place);
            mutations.add(changes);
            offspring.add(new Offspring(changes.apply(original.genome()), List.of(original)));
        }
        List<Mutant> mutants = new ArrayList<>();
        for (Individual evaluated : soFar.evaluate(offspring, evaluator)) {
            int place = places.get(mutants.size());
            mutants.add(new Mutant(place, population.get(place), mutations.get(mutants.size()), evaluated));
        }
        return List.copyOf(mutants);
    }

    /** Each in turn gets its small chance. */
    private int nextToMutate(int from, int size, UniformRandomProvider random) {
        int place = from;
        while (place < size && !operators.drawWhetherToMutate(random)) {
            place++;
        }
        return place;
    }

    private static List<Individual> replace(List<Individual> population, List<Mutant> mutants) {
        if (mutants.isEmpty()) {
            return population;
        }
        Individual[] next = population.toArray(new Individual[0]);
        for (Mutant mutant : mutants) {
            next[mutant.place()] = mutant.after();
        }
        return Ranking.ofNearlyRanked(next);
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.SELECT, Phase.CROSS, Phase.EVALUATE, Phase.REPLACE, Phase.MUTATE, Phase.PLAY);
    }

    @Override
    public boolean canResize() {
        return false;
    }
}
