package genearcade.experiment.history;

import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Episode;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.SummaryHistory;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one generation so that it can be had again: the games that were played for it, and now and then
 * the whole run. The rest is bred again from its random streams. Entries form a list that branches share.
 */
final class TimelineEntry {
    /** Breeding so many again takes a few hundredths of a second. */
    private static final int INDIVIDUALS_BETWEEN_CHECKPOINTS = 2_000;

    final int generation;
    final Counts counts;
    final Timeline.Inputs inputs;
    /** How many changes there have been, up to and including this one. */
    final int changes;

    final SummaryHistory history;
    /** An estimate of the memory that this entry and all before it take. */
    final long bytes;
    /** The latest run that was kept whole, which may be this generation's. */
    final Run checkpoint;

    private final @Nullable TimelineEntry earlier;
    /** A longer stride back, laid out so that any entry is found in logarithmic time. */
    private final @Nullable TimelineEntry shortcut;

    /** {@code compacted} is the memory that went into storing the parents anew. */
    TimelineEntry(Run run, Timeline.Inputs inputs, long compacted, @Nullable TimelineEntry earlier) {
        this.generation = run.number();
        this.counts = run.generation().counts();
        this.inputs = inputs;
        this.changes =
                (earlier == null ? 0 : earlier.changes) + (inputs.change().isPresent() ? 1 : 0);
        this.history = run.history();
        this.earlier = earlier;
        // Generations with no births at all still cost time to breed again.
        checkpoint = earlier == null
                        || counts.individuals()
                                        - earlier.checkpoint
                                                .generation()
                                                .counts()
                                                .individuals()
                                        + generation
                                        - earlier.checkpoint.number()
                                >= INDIVIDUALS_BETWEEN_CHECKPOINTS
                ? run
                : earlier.checkpoint;
        bytes = (earlier == null ? 0 : earlier.bytes)
                + compacted
                + MemoryEstimate.ofEntry(run, inputs)
                + (checkpoint.number() == generation ? MemoryEstimate.ofWhole(run.generation()) : 0);
        TimelineEntry once = earlier == null ? null : earlier.shortcut;
        TimelineEntry twice = once == null ? null : once.shortcut;
        shortcut = earlier != null
                        && once != null
                        && twice != null
                        && earlier.generation - once.generation == once.generation - twice.generation
                ? twice
                : earlier;
    }

    /** The first entry that passes a test which, once passed, every later entry passes too. This one must. */
    TimelineEntry first(Predicate<TimelineEntry> test) {
        TimelineEntry entry = this;
        while (entry.earlier != null && test.test(entry.earlier)) {
            entry = entry.shortcut != null && test.test(entry.shortcut) ? entry.shortcut : entry.earlier;
        }
        return entry;
    }

    TimelineEntry at(int wanted) {
        return first(entry -> entry.generation >= wanted);
    }

    /** Its settings but for the level's name, which loses its folders when a run is saved. The games tell levels apart. */
    static Map<String, String> essence(Setup setup) {
        return setup.settings().with(SettingKeys.LEVEL, "").texts();
    }

    boolean repeats(TimelineEntry other) {
        Function<Intervention, Object> essence = made -> made instanceof Intervention.NewSettings newSettings
                ? essence(newSettings.setup())
                : made instanceof Intervention.Insert insert ? insert.genome() : made.getClass();
        return history.latest().agreesWith(other.history.latest())
                && inputs.played().equals(other.inputs.played())
                && inputs.change().map(essence).equals(other.inputs.change().map(essence));
    }

    /** This generation again, from the one before it. No game is played. */
    Run replay(Run previous) {
        Iterator<Episode> kept = inputs.played().iterator();
        return inputs.breed(previous, task -> task.replaying(kept)).with(history);
    }
}
