package genearcade.experiment.hand;

import genearcade.evaluation.Workers;
import genearcade.evolution.Generation;
import genearcade.evolution.GeneticAlgorithm;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.world.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The six cars, bred by hand under the algorithm's own rules: each child costs one game, and six children replace their
 * parents. It is immutable, and no game can be taken back.
 *
 * @param parents the generation that the children are bred from
 * @param children all so far, of every generation
 * @param algorithm the ordinary run of the same setup and seed, to its last generation
 */
public record HandRun(Setup setup, Generation parents, List<Bred> children, Games algorithm) {
    public static final int CARS = 6;
    public static final int GENES = 12;
    public static final int GENERATIONS = 100;
    public static final int MOST_CHILDREN = CARS * (GENERATIONS - 1);

    /** A child, with what was chosen for it. One that was left to the algorithm's chance has no choice. */
    public record Bred(Birth birth, Optional<HandChoice> choice) {}

    public static HandRun start(Setup setup, Workers workers) {
        if (!fits(setup)) {
            throw new Refusal("refusal.hand.setup");
        }
        Run run = Run.start(setup, workers);
        Generation first = run.generation();
        List<Individual> all = new ArrayList<>(first.trace().newborn());
        while (run.number() < GENERATIONS) {
            run = run.next(workers);
            all.addAll(run.generation().trace().newborn());
        }
        return new HandRun(setup, first, List.of(), new Games(List.copyOf(all)));
    }

    private static boolean fits(Setup setup) {
        return setup.get(SettingKeys.WORLD) == WorldKind.MAZE
                && setup.get(SettingKeys.ENCODING) == EncodingKind.TAPE
                && setup.space().length() == GENES
                && setup.task().arenas().size() == 1
                && setup.arena().fitness().name().equals(Maze.PROGRESS)
                && setup.scheme() instanceof GeneticAlgorithm scheme
                && scheme.size() == CARS
                && scheme.elites() == 0;
    }

    /** Those of the present parents. */
    public List<Bred> brood() {
        return children.subList(CARS * (parents.number() - 1), children.size());
    }

    /** Whether the parents have had all their children. */
    public boolean broodComplete() {
        return brood().size() == CARS;
    }

    /** Whether the last generation has been bred. */
    public boolean over() {
        return children.size() == MOST_CHILDREN;
    }

    public HandRun breed(HandChoice choice) {
        Counts soFar = parents.counts()
                .after(brood().stream().map(bred -> bred.birth.child()).toList());
        return with(new Bred(choice.birth(parents.population(), soFar, setup.task()), Optional.of(choice)));
    }

    /** The next child is the one that the algorithm would make of these parents. */
    public HandRun leaveToChance() {
        Generation next = setup.scheme()
                .breed(
                        parents,
                        setup.random(),
                        offspring -> offspring.stream()
                                .map(one -> setup.task().evaluate(one.genome()))
                                .toList());
        return with(new Bred(next.trace().births().get(brood().size()), Optional.empty()));
    }

    private HandRun with(Bred child) {
        if (broodComplete() || over()) {
            throw new IllegalStateException("these parents have had their children");
        }
        return new HandRun(
                setup,
                parents,
                Stream.concat(children.stream(), Stream.of(child)).toList(),
                algorithm);
    }

    /** A complete brood replaces its parents. Otherwise nothing changes. */
    public HandRun replacingParents() {
        if (!broodComplete()) {
            return this;
        }
        List<Birth> births = brood().stream().map(Bred::birth).toList();
        return new HandRun(
                setup,
                ((GeneticAlgorithm) setup.scheme()).replace(parents, births, setup.random()),
                children,
                algorithm);
    }

    /** The first generation, which both runs share, and then the children. */
    public Games yours() {
        return new Games(Stream.concat(
                        algorithm.cars().stream().limit(CARS), children.stream().map(bred -> bred.birth.child()))
                .toList());
    }

    public int games() {
        return CARS + children.size();
    }

    /** How many of the children were not left to chance. */
    public long byHand() {
        return children.stream().filter(bred -> bred.choice.isPresent()).count();
    }

    public boolean bredByHand(Individual car) {
        return children.stream()
                .anyMatch(bred -> bred.choice.isPresent() && bred.birth.child().id() == car.id());
    }
}
