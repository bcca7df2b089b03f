package genearcade.evolution.trace;

import genearcade.evolution.population.Individual;
import java.util.List;

/** One thing that happened in a generation. Any scheme that reports these can be drawn. */
public sealed interface Step {

    Phase phase();

    /** The population as it stood, fittest first. */
    List<Individual> population();

    /** The children whom the step is about, if any. */
    default List<Birth> births() {
        return List.of();
    }

    /** The fittest few passed into the next generation untouched, and left the other places to children. */
    record Kept(List<Individual> population, int elites, int otherPlaces) implements Step {
        @Override
        public Phase phase() {
            return Phase.KEEP;
        }
    }

    /** Parents were chosen. Where a whole family shares one choice, one of its births stands for it. */
    record Selected(List<Individual> population, List<Birth> births) implements Step {
        @Override
        public Phase phase() {
            return Phase.SELECT;
        }
    }

    /** The sliding window took its place. */
    record WindowMoved(List<Individual> population, WindowPosition window) implements Step {
        @Override
        public Phase phase() {
            return Phase.WINDOW;
        }
    }

    /** The parents' genes were mixed, in each family with the given chance. There may be no family at all. */
    record Crossed(List<Individual> population, List<Birth> births, double chance) implements Step {
        @Override
        public Phase phase() {
            return Phase.CROSS;
        }
    }

    /** The children mutated before they played. */
    record ChildrenMutated(List<Individual> population, List<Birth> births) implements Step {
        @Override
        public Phase phase() {
            return Phase.MUTATE;
        }
    }

    /** Members of the population mutated, and each mutant took its original's place. */
    record MembersMutated(List<Individual> population, List<Mutant> mutants, double expected) implements Step {
        @Override
        public Phase phase() {
            return Phase.MUTATE;
        }
    }

    /** One family's children played. */
    record FamilyEvaluated(List<Individual> population, FamilyContest contest) implements Step {
        @Override
        public Phase phase() {
            return Phase.EVALUATE;
        }

        @Override
        public List<Birth> births() {
            return contest.births();
        }
    }

    /** The winners of a family took the parents' places. */
    record Replaced(List<Individual> population, FamilyContest contest) implements Step {
        @Override
        public Phase phase() {
            return Phase.REPLACE;
        }

        @Override
        public List<Birth> births() {
            return contest.births();
        }
    }

    /** The children played, and each one's behaviour showed its niche. There is a placement for each birth. */
    record NichesFound(List<Individual> population, List<Birth> births, List<Placement> placements) implements Step {
        @Override
        public Phase phase() {
            return Phase.EVALUATE;
        }
    }

    /** One after another, the children stayed in their niches or were dropped. The population is that before the first. */
    record NichesContested(List<Individual> population, List<Birth> births, List<Placement> placements)
            implements Step {
        @Override
        public Phase phase() {
            return Phase.REPLACE;
        }
    }

    /** The new generation stands, with everyone's fitness known. The births are the children that played only now. */
    record Evaluated(List<Individual> population, List<Birth> births) implements Step {
        @Override
        public Phase phase() {
            return Phase.PLAY;
        }
    }
}
