package genearcade.evolution.population;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A genome's fitness, and the games that it comes from: one for each level.
 *
 * @param fitness what selection goes by; higher is always better
 */
public record Evaluation(double fitness, List<Episode> episodes) {

    /** The fitness of a game for which a formula gives no finite number. It ranks last, and so does any mean with it. */
    public static final double NO_SCORE = Double.NEGATIVE_INFINITY;

    /** With the mean of the games' fitness. */
    public static Evaluation of(List<Episode> episodes) {
        return new Evaluation(mean(episodes, Episode::fitness), List.copyOf(episodes));
    }

    public double progress() {
        return mean(episodes, Episode::progress);
    }

    public double measure() {
        return mean(episodes, Episode::measure);
    }

    /** Whether it solved every level. */
    public boolean solved() {
        for (Episode episode : episodes) {
            if (!episode.solved()) {
                return false;
            }
        }
        return true;
    }

    public int levelsSolved() {
        return (int) episodes.stream().filter(Episode::solved).count();
    }

    /** No game read a gene after this many. */
    public int genesUsed() {
        int most = 0;
        for (int game = 0; game < episodes.size(); game++) {
            most = Math.max(most, episodes.get(game).genesUsed());
        }
        return most;
    }

    /** How many genes had been read when the first of its games made its last progress. */
    public int progressGene() {
        return episodes.stream().mapToInt(Episode::progressGene).min().orElseThrow();
    }

    /** For a table, the only genes that its games read. */
    public EntriesRead entries() {
        return episodes.size() == 1
                ? episodes.get(0).entries()
                : EntriesRead.of(episodes.stream()
                        .flatMapToInt(episode -> episode.entries().stream())
                        .distinct());
    }

    /** Whether any game read the gene. */
    public boolean read(int gene) {
        EntriesRead entries = entries();
        return entries.isEmpty() ? gene < genesUsed() : entries.stream().anyMatch(entry -> entry == gene);
    }

    private static double mean(List<Episode> episodes, ToDoubleFunction<Episode> figure) {
        double sum = figure.applyAsDouble(episodes.get(0));
        for (int game = 1; game < episodes.size(); game++) {
            sum += figure.applyAsDouble(episodes.get(game));
        }
        return sum / episodes.size();
    }
}
