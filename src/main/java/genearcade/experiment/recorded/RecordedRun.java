package genearcade.experiment.recorded;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Setup;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One run of someone else's algorithm: the genomes that it had played, in order. It holds no result.
 *
 * @param name its file's, without the folder
 * @param length how many genomes it has
 */
public record RecordedRun(String name, Setup setup, long budget, long length, Genomes genomes) {

    /** They are read as they are needed, since a long run's do not fit in memory. */
    @FunctionalInterface
    public interface Genomes {
        /** Hands them over in order, for as long as the taker answers true. */
        void feed(Predicate<Genome> taker);
    }

    public long games() {
        return length * setup.task().arenas().size();
    }

    /**
     * Plays as many of its genomes as fit in so many games.
     *
     * @param observer is shown each, and may throw to stop it
     */
    public Standing play(long games, Consumer<Individual> observer) {
        Standing standing = new Standing(setup);
        genomes.feed(genome -> {
            if (!standing.hasRoomIn(games)) {
                return false;
            }
            observer.accept(standing.add(genome, setup.task().evaluate(genome)));
            return true;
        });
        return standing;
    }
}
