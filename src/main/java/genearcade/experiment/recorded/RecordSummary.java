package genearcade.experiment.recorded;

import genearcade.evolution.population.Individual;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * What the pictures of one record need, from playing all of it once. It is small however long the record is.
 *
 * @param spread games from evenly all through it
 * @param rises each game whose measure was better than any before
 */
public record RecordSummary(
        RecordedRun run,
        List<Played> spread,
        List<Played> rises,
        List<Stretch> stretches,
        Individual champion,
        Optional<Individual> winner) {
    private static final int MOST_SPREAD = 1_000;
    private static final int STRETCHES = 40;
    private static final int CROWD = 20;

    /** A genome's measure, and how many games had been played with it. */
    public record Played(long games, double measure) {}

    /**
     * Genomes that followed one another, which a time-lapse shows at once. A record knows of no generations.
     *
     * @param games how many had been played at its end
     * @param crowd some from evenly all through it
     * @param champion of the whole run so far
     */
    public record Stretch(long games, int size, List<Individual> crowd, Individual champion) {}

    /** {@code progress} may throw to stop it. */
    public static RecordSummary of(RecordedRun run, DoubleConsumer progress) {
        Summing summing = new Summing(run);
        run.play(run.budget(), played -> {
            progress.accept((double) played.id() / run.length());
            summing.add(played);
        });
        return new RecordSummary(
                run,
                List.copyOf(summing.spread),
                List.copyOf(summing.rises),
                List.copyOf(summing.stretches),
                summing.standing.champion().orElseThrow(),
                summing.standing.winner());
    }

    private static final class Summing {
        private final RecordedRun run;
        private final Standing standing;
        private final List<Played> spread = new ArrayList<>();
        private final List<Played> rises = new ArrayList<>();
        private final List<Stretch> stretches = new ArrayList<>();
        private final List<Individual> crowd = new ArrayList<>();
        private double merit = Double.NEGATIVE_INFINITY;
        private long before;

        Summing(RecordedRun run) {
            this.run = run;
            standing = new Standing(run.setup());
        }

        void add(Individual played) {
            standing.add(played.genome(), played.evaluation());
            Played game = new Played(played.games(), played.evaluation().measure());
            if ((played.id() - 1) % (1 + run.length() / MOST_SPREAD) == 0) {
                spread.add(game);
            }
            double now = run.setup().world().objective().merit(game.measure);
            if (now > merit) {
                merit = now;
                rises.add(game);
            }
            long wanted = length();
            if ((played.id() - before - 1) % (1 + (wanted - 1) / CROWD) == 0) {
                crowd.add(played);
            }
            boolean won =
                    standing.winner().filter(first -> first.id() == played.id()).isPresent();
            if (won || played.id() == before + wanted || played.id() == run.length()) {
                stretches.add(new Stretch(
                        played.games(),
                        (int) (played.id() - before),
                        List.copyOf(crowd),
                        standing.champion().orElseThrow()));
                crowd.clear();
                before = played.id();
            }
        }

        /** They grow, since most changes come early. */
        private long length() {
            double share = (stretches.size() + 1.0) / STRETCHES;
            return Math.max(CROWD / 2, (long) Math.ceil(share * share * run.length()) - before);
        }
    }
}
