package genearcade.evaluation;

import genearcade.encoding.RuleEncoding;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Episode;
import genearcade.world.Game;
import genearcade.world.ThresholdRule;
import genearcade.world.Thresholds;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Recent games of {@link ThresholdRule}s. A genome that would answer every comparison of one of them alike takes its
 * result. That changes no score. An entry is never changed, so threads need no lock.
 */
final class ThresholdCache {
    private static final int SLOTS = 256;

    private record Played(Arena<?> arena, Thresholds thresholds, Episode episode) {}

    /** They only save time, so they give way when memory is short. */
    private volatile SoftReference<@Nullable Played[]> table = new SoftReference<>(null);

    private int newest;

    /** Any other kind of genome is simply played. */
    @SuppressWarnings("ReferenceEquality") // Two arenas are slow to compare, and a run keeps to its own.
    <G extends Game> Episode play(Arena<G> arena, Genome genome) {
        if (!(arena.encoding() instanceof RuleEncoding<G> encoding
                && encoding.rule() instanceof ThresholdRule<G> rule)) {
            return arena.score(genome);
        }
        Thresholds thresholds = new Thresholds(encoding.values(genome));
        @Nullable Played[] recent = table();
        for (int age = 0; age < SLOTS; age++) {
            Played played = recent[(newest - age) & (SLOTS - 1)];
            if (played != null && played.arena == arena && played.thresholds.answeredAs(thresholds)) {
                // One that is still in use is kept from falling out.
                if (age > SLOTS / 2) {
                    recent[++newest & (SLOTS - 1)] = played;
                }
                return played.episode;
            }
        }
        Episode episode = arena.score(genome, game -> rule.action(thresholds, game));
        recent[++newest & (SLOTS - 1)] = new Played(arena, thresholds, episode);
        return episode;
    }

    private @Nullable Played[] table() {
        @Nullable Played[] recent = table.get();
        if (recent == null) {
            recent = new Played[SLOTS];
            table = new SoftReference<>(recent);
        }
        return recent;
    }
}
