package genearcade.files.worksheet;

import genearcade.evaluation.Workers;
import genearcade.evolution.Family;
import genearcade.evolution.GeneticAlgorithm;
import genearcade.evolution.Operators;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.world.maze.Maze;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * How a run's second generation came from its first, with the random draws as a student can use them.
 *
 * @param cars the first generation, fittest first
 * @param mutationDraws for each child and gene, the number that the run drew for it, cut to the digits that {@code flipsBelow} has
 */
record Worksheet(
        Setup setup, List<Individual> cars, List<Birth> births, List<List<Integer>> mutationDraws, PrintedWheel wheel) {

    static Worksheet of(Setup setup, Workers workers) {
        Run first = Run.start(setup, workers);
        List<Individual> cars = first.generation().population();
        List<Birth> births = first.next(workers).generation().trace().births();
        return new Worksheet(setup, cars, births, mutationDraws(setup, cars, births), PrintedWheel.of(cars, births));
    }

    int seed() {
        return setup.get(SettingKeys.SEED);
    }

    /** Whether a fitness is the per cent of the way out. */
    boolean inPercent() {
        return setup.arena().fitness().name().equals(Maze.PROGRESS);
    }

    int genes() {
        return setup.space().length();
    }

    List<Individual> elites() {
        return cars.subList(0, cars.size() - births.size());
    }

    /** Whether the parents were chosen by a wheel, and not by tournaments. */
    boolean spins() {
        return births.get(0).parents().drawOfA() instanceof SelectionDraw.Spin;
    }

    /** The children of each pair of parents. */
    List<List<Birth>> families() {
        return families(setup, births);
    }

    long timesAParent(Individual car) {
        return families().stream()
                .flatMap(family -> family.get(0).parents().both().stream())
                .filter(parent -> parent.id() == car.id())
                .count();
    }

    static List<Integer> cuts(Birth birth) {
        return ((CutSegments) birth.recombination()).cuts();
    }

    /** The mutation rate, as so many in a hundred or a thousand. */
    int flipsBelow() {
        return rate(setup).unscaledValue().intValueExact();
    }

    int drawDigits() {
        return rate(setup).scale();
    }

    static BigDecimal rate(Setup setup) {
        BigDecimal rate =
                BigDecimal.valueOf(setup.get(SettingKeys.MUTATION_RATE)).stripTrailingZeros();
        return rate.setScale(Math.max(2, rate.scale()));
    }

    /** A trace keeps only the genes that flipped, so each family's stream is drawn again up to its mutation. */
    private static List<List<Integer>> mutationDraws(Setup setup, List<Individual> cars, List<Birth> births) {
        Operators operators = ((GeneticAlgorithm) setup.scheme()).operators();
        List<List<Integer>> all = new ArrayList<>();
        List<List<Birth>> families = families(setup, births);
        List<Family> drawn = operators.select(cars, setup.random().forFamilies(2, families.size()));
        for (int family = 0; family < families.size(); family++) {
            operators.cross(drawn.get(family));
            for (Birth birth : families.get(family)) {
                operators.drawWhetherToMutate(drawn.get(family).random());
                all.add(mutationDraws(birth, rate(setup), drawn.get(family).random()));
            }
        }
        return List.copyOf(all);
    }

    private static List<Integer> mutationDraws(Birth birth, BigDecimal rate, UniformRandomProvider random) {
        Genome crossed = birth.unmutated();
        List<Integer> draws = new ArrayList<>();
        for (int gene = 0; gene < crossed.length(); gene++) {
            BigDecimal draw = new BigDecimal(random.nextDouble()).setScale(rate.scale(), RoundingMode.FLOOR);
            if ((draw.compareTo(rate) < 0)
                    != (crossed.gene(gene) != birth.child().genome().gene(gene))) {
                throw new IllegalStateException("these draws are not the run's");
            }
            draws.add(draw.unscaledValue().intValueExact());
        }
        return List.copyOf(draws);
    }

    private static List<List<Birth>> families(Setup setup, List<Birth> births) {
        int siblings = setup.get(SettingKeys.SIBLINGS);
        return IntStream.iterate(0, first -> first < births.size(), first -> first + siblings)
                .mapToObj(first -> births.subList(first, Math.min(births.size(), first + siblings)))
                .toList();
    }
}
