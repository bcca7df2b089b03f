package genearcade.evaluation;

import genearcade.encoding.Player;
import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.IntGenome;
import genearcade.evolution.population.Episode;
import genearcade.world.Game;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Games as they stood part of the way through recent tapes. A child mostly begins as a parent or a sibling did, and
 * goes on from the last waypoint that they share. That changes no score. A waypoint is never changed, so threads need no lock.
 */
final class WaypointCache {
    private static final int FRAMES_BETWEEN = 64;
    private static final int SLOTS = 8_192;

    private record Waypoint(Arena<?> arena, IntGenome tape, int steps, Game game) {}

    /** They only save time, so they give way when memory is short. */
    private volatile SoftReference<@Nullable Waypoint[]> table = new SoftReference<>(null);

    @SuppressWarnings({"unchecked", "ReferenceEquality"
    }) // A waypoint of this arena holds one of its games, and a copy is of the same class.
    <G extends Game> Episode play(Arena<G> arena, TapeEncoding<?> encoding, IntGenome tape) {
        int genesBetween = encoding.genesRead(FRAMES_BETWEEN);
        int stride = encoding.firstFrameOf(genesBetween);
        @Nullable Waypoint[] known = table();
        int[] checksums = tape.checksumsEvery(genesBetween);
        int salt = System.identityHashCode(arena);
        G game = null;
        int steps = 0;
        for (int leg = checksums.length; leg > 0 && game == null; leg--) {
            Waypoint found = known[Math.floorMod(checksums[leg - 1] ^ salt, SLOTS)];
            if (found != null
                    && found.steps == leg * stride
                    && found.arena == arena
                    && found.tape.sharedPrefix(tape) >= leg * genesBetween) {
                game = (G) found.game.copy();
                steps = found.steps;
            }
        }
        game = game == null ? arena.newGame(tape) : game;
        Player<G> player = arena.encoding().player(tape);
        while (steps < encoding.moves(tape) && !game.over()) {
            steps = arena.advance(
                    game, player, steps, Math.min(encoding.moves(tape), steps + stride), Arena.Spectator.nobody());
            if (steps % stride == 0) {
                known[Math.floorMod(checksums[steps / stride - 1] ^ salt, SLOTS)] =
                        new Waypoint(arena, tape, steps, game.copy());
            }
        }
        return arena.episode(game, player, steps);
    }

    private @Nullable Waypoint[] table() {
        @Nullable Waypoint[] known = table.get();
        if (known == null) {
            known = new Waypoint[SLOTS];
            table = new SoftReference<>(known);
        }
        return known;
    }
}
