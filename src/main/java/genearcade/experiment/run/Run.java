package genearcade.experiment.run;

import genearcade.evaluation.InheritingEvaluator;
import genearcade.evaluation.Task;
import genearcade.evaluation.Workers;
import genearcade.evolution.Generation;
import genearcade.evolution.population.Evaluator;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A run as it stands after one generation. It is immutable: going on gives a new one.
 *
 * @param best the fittest of the whole run, who may not have survived
 * @param solver the first individual to solve the level
 * @param inserted someone's own genome that joined the population just before this generation was bred
 */
public record Run(
        Setup setup,
        Generation generation,
        SummaryHistory history,
        Discovery best,
        Optional<Discovery> solver,
        Optional<Inserted> inserted) {

    /** Between one generation and its double, the diversity of so many is measured: all that a chart can tell apart. */
    private static final int MEASURED_PER_DOUBLING = 128;

    /** An individual to remember, and the generation in which it was born. */
    public record Discovery(Individual individual, int generation) {

        /** How many games it took to find. */
        public long games() {
            return individual.games();
        }
    }

    /** An individual that was put in by hand, and the one that it is an edited copy of, if any. */
    public record Inserted(Individual individual, Optional<Individual> original) {}

    public static Run start(Setup setup, Workers workers) {
        Generation first =
                setup.initializer().firstGeneration(setup.scheme(), setup.random(), workers.evaluator(setup.task()));
        return new Run(
                setup,
                first,
                new SummaryHistory(GenerationSummary.of(first), null),
                new Discovery(first.fittest(), 1),
                firstSolver(first.trace().newborn(), 1),
                Optional.empty());
    }

    public Run next(Workers workers) {
        return next(Optional.empty(), workers::evaluator);
    }

    /** The next generation, after any change. {@code playing} gives the games of a task that have to be played. */
    public Run next(Optional<Intervention> change, Function<Task, Evaluator> playing) {
        compact();
        Run from = change.isPresent() ? after(change.get(), playing) : this;
        Generation next = from.setup
                .scheme()
                .breed(from.generation, setup.random(), new InheritingEvaluator(playing.apply(from.setup.task())));
        Optional<Inserted> joined = change.isPresent() ? from.inserted : Optional.empty();
        List<Individual> newcomers = joined.isEmpty()
                ? next.trace().newborn()
                : Stream.concat(Stream.of(joined.get().individual), next.trace().newborn().stream())
                        .toList();
        Discovery record = from.best;
        for (Individual newcomer : newcomers) {
            if (newcomer.fitness() > record.individual.fitness()) {
                record = new Discovery(newcomer, next.number());
            }
        }
        return new Run(
                from.setup,
                next,
                new SummaryHistory(GenerationSummary.of(next), history),
                record,
                from.solver.or(() -> firstSolver(newcomers, next.number())),
                joined);
    }

    /** Returns about how much new memory that took. */
    public long compact() {
        if (setup.space().bytesLeftBehind() == 0) {
            return 0;
        }
        // One who is only remembered would otherwise keep all its ancestors in memory.
        List<Individual> kept = new ArrayList<>(generation.population());
        kept.add(best.individual);
        solver.ifPresent(first -> kept.add(first.individual));
        return setup.space().compact(kept, Individual::genome);
    }

    private Run after(Intervention change, Function<Task, Evaluator> playing) {
        if (change instanceof Intervention.Insert insert) {
            Individual joining = generation
                    .counts()
                    .evaluate(List.of(Offspring.unrelated(insert.genome())), playing.apply(setup.task()))
                    .get(0);
            return new Run(
                    setup,
                    generation.admitting(joining, setup.scheme()),
                    history,
                    best,
                    solver,
                    Optional.of(new Inserted(joining, insert.original())));
        }
        Setup changedSetup = change.appliedTo(setup);
        if (change instanceof Intervention.NewLevel) {
            // Neither a record nor a solve counts on another level.
            Generation moved = generation.reevaluated(playing.apply(changedSetup.task()));
            return new Run(
                    changedSetup,
                    moved,
                    history,
                    new Discovery(moved.fittest(), number()),
                    firstSolver(moved.population(), number()),
                    Optional.empty());
        }
        List<Setting<?>> blocking = setup.needingNewPopulation(changedSetup);
        if (!blocking.isEmpty()) {
            throw new Refusal("refusal.new-population", blocking);
        }
        Run changed = new Run(changedSetup, generation, history, best, solver, Optional.empty());
        return setup.settings()
                        .changesCallingFor(Setting.Effect.NEW_SCORES, changedSetup.settings())
                        .isEmpty()
                ? changed
                : changed.reevaluated(playing.apply(changedSetup.task()));
    }

    /** The old record does not stand, since it was set under other rules. */
    private Run reevaluated(Evaluator evaluator) {
        Generation again = generation.reevaluated(evaluator);
        return new Run(setup, again, history, new Discovery(again.fittest(), number()), solver, inserted);
    }

    /** Whether its population gets the evaluations that it has, which those from a file may not. */
    public boolean playsAsEvaluated(Workers workers) {
        return !workers.map(
                        generation.population(),
                        one -> setup.task().evaluate(one.genome()).equals(one.evaluation()))
                .contains(false);
    }

    /** This run with nothing left that rests on other physics: neither a fitness nor a solve. */
    public Run corrected(Evaluator evaluator) {
        Run again = reevaluated(evaluator);
        Optional<Discovery> stillSolving = solver.filter(first -> evaluator
                .evaluate(List.of(Offspring.unrelated(first.individual.genome())))
                .get(0)
                .solved());
        return new Run(
                setup,
                again.generation,
                history,
                again.best,
                stillSolving.or(() -> firstSolver(again.generation.population(), number())),
                inserted);
    }

    /** This run, with its latest generation's diversity on record. That can cost more than breeding it did. */
    public Run withDiversity() {
        return with(history.withLatest(history.latest().with(Diversity.of(generation.population(), setup.space()))));
    }

    public Run withDiversityIfDue() {
        return number() % Math.max(1, Integer.highestOneBit(number()) / MEASURED_PER_DOUBLING) == 0
                ? withDiversity()
                : this;
    }

    public Run with(SummaryHistory other) {
        return new Run(setup, generation, other, best, solver, inserted);
    }

    public int number() {
        return generation.number();
    }

    /** Whether this generation beat every one before it. */
    public boolean justImproved() {
        return number() > 1 && best.generation == number();
    }

    /** The first solver, in a world that is won by solving its level. */
    public Optional<Discovery> winner() {
        return solver.filter(any -> setup.world().objective().wonBySolving());
    }

    /** Who stands for the run: its winner, or else the fittest so far. */
    public Individual champion() {
        return winner().orElse(best).individual();
    }

    public boolean justWon() {
        return winner().filter(first -> first.generation == number()).isPresent();
    }

    private static Optional<Discovery> firstSolver(List<Individual> newcomers, int generation) {
        for (Individual newcomer : newcomers) {
            if (newcomer.evaluation().solved()) {
                return Optional.of(new Discovery(newcomer, generation));
            }
        }
        return Optional.empty();
    }
}
