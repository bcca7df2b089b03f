package genearcade.experiment;

import genearcade.evolution.Birth;
import genearcade.evolution.GeneSpace;
import genearcade.evolution.Mutation;
import genearcade.evolution.Score;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one generation so that it can be had again: the scores that were played for it, and
 * now and then the whole run. The rest is bred again from its random streams. Entries form a list
 * that branches share.
 */
final class Ledger {
    /** Breeding so many again takes a few hundredths of a second. */
    private static final int GAMES_BETWEEN_CHECKPOINTS = 2_000;

    final int generation;
    final long games;
    final List<Score> scores;
    final Optional<Change> change;
    /** How many changes there have been, up to and including this one. */
    final int changes;

    final History history;
    /** An estimate of the memory that this entry and all before it take. */
    final long bytes;

    /** The latest run that was kept whole, which may be this generation's. */
    final Run checkpoint;

    private final @Nullable Ledger earlier;
    /** A longer stride back, laid out so that any entry is found in logarithmic time. */
    private final @Nullable Ledger shortcut;

    Ledger(Run run, List<Score> scores, Optional<Change> change, @Nullable Ledger earlier) {
        this.generation = run.number();
        this.games = run.generation().games();
        this.scores = List.copyOf(scores);
        this.change = change;
        this.changes = (earlier == null ? 0 : earlier.changes) + (change.isPresent() ? 1 : 0);
        this.history = run.history();
        this.earlier = earlier;
        // Generations with no games at all still cost time to breed again.
        checkpoint = earlier == null
                        || games - earlier.checkpoint.generation().games() + generation - earlier.checkpoint.number()
                                >= GAMES_BETWEEN_CHECKPOINTS
                ? run
                : earlier.checkpoint;
        bytes = (earlier == null ? 0 : earlier.bytes) + weigh(run, scores, checkpoint.number() == generation);
        Ledger once = earlier == null ? null : earlier.shortcut;
        Ledger twice = once == null ? null : once.shortcut;
        shortcut = earlier != null
                        && once != null
                        && twice != null
                        && earlier.generation - once.generation == once.generation - twice.generation
                ? twice
                : earlier;
    }

    /** The first entry that passes a test which, once passed, every later entry passes too. This one must. */
    Ledger first(Predicate<Ledger> test) {
        Ledger entry = this;
        while (entry.earlier != null && test.test(entry.earlier)) {
            entry = entry.shortcut != null && test.test(entry.shortcut) ? entry.shortcut : entry.earlier;
        }
        return entry;
    }

    Ledger at(int wanted) {
        return first(entry -> entry.generation >= wanted);
    }

    boolean repeats(Ledger other) {
        Function<Change, Object> essence = made -> made instanceof Change.Retune retune
                ? retune.setup().settings().texts()
                : ((Change.Insert) made).genome();
        return history.latest().agreesWith(other.history.latest())
                && scores.equals(other.scores)
                && change.map(essence).equals(other.change.map(essence));
    }

    /** This generation again, from the one before it. No game is played. */
    Run replay(Run previous) {
        Iterator<Score> kept = scores.iterator();
        return previous.next(
                        change,
                        setup -> genomes ->
                                genomes.stream().map(genome -> kept.next()).toList())
                .with(history);
    }

    private static long weigh(Run run, List<Score> scores, boolean whole) {
        GeneSpace space = run.setup().arena().encoding().space();
        long bytes = 400L + (run.history().latest().diversity().isPresent() ? 450 : 0);
        for (Score score : scores) {
            bytes += 68
                    + (space instanceof GeneSpace.Table
                            ? 130 + 4L * score.entries().size()
                            : 0);
        }
        long genome = space instanceof GeneSpace.Table
                ? 0
                : space instanceof GeneSpace.Real ? 24L * space.length() : space.length();
        if (whole) {
            bytes += run.generation().population().size() * (genome + 100);
            for (Birth birth : run.generation().breeding().births()) {
                bytes += genome
                        + 500
                        + (birth.mutation() instanceof Mutation.Listed listed
                                ? 36L * listed.changes().size()
                                : 0);
            }
        }
        return bytes;
    }
}
