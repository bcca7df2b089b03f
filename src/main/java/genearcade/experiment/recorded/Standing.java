package genearcade.experiment.recorded;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import java.util.Optional;
import java.util.stream.Stream;

/** How a run of someone else's algorithm stands, as its genomes come in one by one. */
public final class Standing {
    private final Setup setup;
    private long genomes;
    private Optional<Individual> best = Optional.empty();
    private Optional<Individual> solver = Optional.empty();

    public Standing(Setup setup) {
        this.setup = setup;
    }

    public Individual add(Genome genome, Evaluation evaluation) {
        genomes++;
        Individual added = new Individual(genomes, games(), genome, evaluation);
        best = best.filter(earlier -> earlier.fitness() >= added.fitness()).or(() -> Optional.of(added));
        solver = solver.or(() -> Optional.of(added).filter(any -> evaluation.solved()));
        return added;
    }

    public long games() {
        return genomes * setup.task().arenas().size();
    }

    /** Whether one more genome, with a game on each level, stays within the budget. */
    public boolean hasRoomIn(long budget) {
        return games() + setup.task().arenas().size() <= budget;
    }

    /** The first of the fittest. */
    public Optional<Individual> best() {
        return best;
    }

    /** The first to solve every level. */
    public Optional<Individual> solver() {
        return solver;
    }

    /** The first solver, in a world that is won by solving its level. */
    public Optional<Individual> winner() {
        return solver.filter(any -> setup.world().objective().wonBySolving());
    }

    /** Who stands for the run: its winner, or else the fittest. */
    public Optional<Individual> champion() {
        return winner().or(() -> best);
    }

    /** Whether the latest genome is the best so far, or the first to solve the level. */
    public boolean justImproved() {
        return Stream.concat(best.stream(), solver.stream()).anyMatch(one -> one.id() == genomes);
    }
}
