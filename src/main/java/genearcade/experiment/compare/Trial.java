package genearcade.experiment.compare;

import genearcade.evaluation.Workers;
import genearcade.evolution.population.Individual;
import genearcade.experiment.recorded.RecordedRun;
import genearcade.experiment.recorded.Standing;
import genearcade.experiment.run.MemoryNeed;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.world.Level;
import genearcade.world.Objective;
import genearcade.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One seed of one contender. All but {@code ending} ignores games past the budget.
 *
 * @param merits the best {@link Objective#merit} of any game so far, at each of the steps of {@link Comparison#gamesAt}
 * @param solvedAfter how many games it took to solve the level, or infinity
 * @param championGeneration that of the first to solve the level or, where that is no feat or nobody did, of the fittest
 * @param ending empty for a trial that was read from a file
 */
public record Trial(
        Setup setup,
        List<Double> merits,
        double solvedAfter,
        int championGeneration,
        boolean solvesMovedStart,
        boolean solvesUnseen,
        Optional<Ending> ending) {
    public static final int STEPS = 100;

    /** Its curve and its settings. */
    private static final int OWN_BYTES = 5_000;

    private static final int BYTES_A_LEVEL = 1_500;

    /** Where a run began. */
    public record Start(double median, double best) {}

    /**
     * What the {@code run} command reports of the same setup, seed and budget, and who stood out.
     *
     * @param firstMerits the first generation's median and best merit
     */
    public record Ending(
            long games, Optional<Run.Discovery> solver, Individual best, Individual champion, Start firstMerits) {}

    /** Empty if it was cancelled. */
    static Optional<Trial> of(Setup setup, Comparison comparison, Workers workers, BooleanSupplier cancelled) {
        try {
            return evolve(setup, comparison, workers, cancelled);
        } catch (CancellationException stopped) {
            return Optional.empty();
        }
    }

    /** Of a record that is played again. Its genomes count as one generation. Empty if it was cancelled. */
    static Optional<Trial> of(Setup setup, RecordedRun record, Comparison comparison, BooleanSupplier cancelled) {
        MeritCurve curve = new MeritCurve(comparison);
        Standing standing;
        try {
            standing = record.play(comparison.budget(), played -> {
                if (cancelled.getAsBoolean()) {
                    throw new CancellationException();
                }
                curve.add(played);
            });
        } catch (CancellationException stopped) {
            return Optional.empty();
        }
        List<Double> merits = curve.merits();
        Optional<Run.Discovery> solver = standing.solver().map(first -> new Run.Discovery(first, 1));
        return Optional.of(judged(
                setup,
                comparison,
                merits,
                solver,
                1,
                new Ending(
                        standing.games(),
                        solver,
                        standing.best().orElseThrow(),
                        standing.champion().orElseThrow(),
                        new Start(merits.get(0), merits.get(0)))));
    }

    private static Optional<Trial> evolve(
            Setup setup, Comparison comparison, Workers workers, BooleanSupplier cancelled) {
        Objective objective = setup.world().objective();
        long budget = comparison.budget();
        StopCondition limits = comparison.stopWhenSolved()
                ? StopCondition.untilWon(objective, budget)
                : new StopCondition(SettingKeys.MAX_GENERATIONS, budget, false);
        MeritCurve curve = new MeritCurve(comparison);
        Run run = Run.start(setup, workers);
        double[] founders = run.generation().population().stream()
                .mapToDouble(one -> objective.merit(one.evaluation().measure()))
                .toArray();
        Start first = new Start(
                ContenderResults.Spread.of(founders).median(),
                Arrays.stream(founders).max().orElseThrow());

        Run.Discovery fittest =
                new Run.Discovery(run.generation().trace().newborn().get(0), 1);
        while (!cancelled.getAsBoolean()) {
            for (Individual newborn : run.generation().trace().newborn()) {
                if (newborn.games() <= budget) {
                    curve.add(newborn);
                    fittest = newborn.fitness() > fittest.individual().fitness()
                            ? new Run.Discovery(newborn, run.number())
                            : fittest;
                }
            }
            if (limits.reachedBy(run)) {
                return Optional.of(judge(run, comparison, curve.merits(), first, fittest));
            }
            run = run.next(workers);
        }
        return Optional.empty();
    }

    private static Trial judge(
            Run run, Comparison comparison, List<Double> merits, Start first, Run.Discovery fittest) {
        Optional<Run.Discovery> solver = run.solver().filter(found -> found.games() <= comparison.budget());
        Run.Discovery champion = run.winner().filter(any -> solver.isPresent()).orElse(fittest);
        // A trial outlasts its run.
        Stream.concat(Stream.of(run.best(), champion), run.solver().stream())
                .forEach(kept -> kept.individual().genome().forgetAncestors());
        return judged(
                run.setup(),
                comparison,
                merits,
                solver,
                champion.generation(),
                new Ending(
                        run.generation().games(), run.solver(), run.best().individual(), champion.individual(), first));
    }

    /** @param solver the first within the budget */
    private static Trial judged(
            Setup setup,
            Comparison comparison,
            List<Double> merits,
            Optional<Run.Discovery> solver,
            int championGeneration,
            Ending ending) {
        Predicate<Level<?>> solves = level ->
                setup.on(level).arena().play(ending.champion.genome()).episode().solved();
        return new Trial(
                setup,
                merits,
                solver.map(found -> (double) found.games()).orElse(Double.POSITIVE_INFINITY),
                championGeneration,
                solves.test(setup.arena().level().withStartMoved()),
                solves.test(comparison.unseen()),
                Optional.of(ending));
    }

    /** About the most memory that one of this setup takes, with what a command prints of it. */
    static long bytes(Setup setup) {
        int individuals = setup.world().objective().wonBySolving() ? 2 : 3;
        return OWN_BYTES
                + (long) BYTES_A_LEVEL * setup.task().arenas().size()
                + individuals * (MemoryNeed.individual(setup) + setup.space().genomeBytes());
    }

    public int seed() {
        return setup.get(SettingKeys.SEED);
    }

    public boolean solved() {
        return Double.isFinite(solvedAfter);
    }

    public double finalMerit() {
        return merits.get(STEPS - 1);
    }

    /** From worst to best: by the measure, and among runs that reach its top, by how soon. */
    public static Comparator<Trial> order(World<?> world) {
        return world.objective().order(Trial::finalMerit, Trial::solvedAfter);
    }
}
