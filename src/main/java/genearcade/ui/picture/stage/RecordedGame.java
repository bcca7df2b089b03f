package genearcade.ui.picture.stage;

import genearcade.evaluation.Arena;
import genearcade.evaluation.GameResult;
import genearcade.evolution.population.Individual;
import genearcade.world.Game;
import genearcade.world.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One individual's game as poses: the start, and then one after each frame.
 *
 * @param ended false only while a person is still playing it
 */
public record RecordedGame<P>(Individual individual, List<P> poses, GameResult result, boolean ended) {

    public static <G extends Game, P> RecordedGame<P> of(
            Arena<G> arena, WorldPainter<G, P> painter, Individual individual) {
        List<P> poses = new ArrayList<>();
        poses.add(painter.pose(arena.newGame(individual.genome())));
        return new RecordedGame<>(
                individual,
                poses,
                arena.play(individual.genome(), (game, chosen, taken) -> poses.add(painter.pose(game))),
                true);
    }

    /** The first frame in which the two games look different, or in which one has ended and the other has not. */
    public OptionalInt partsFrom(RecordedGame<P> other) {
        int shorter = Math.min(length(), other.length());
        return IntStream.rangeClosed(1, Math.max(length(), other.length()))
                .filter(frame -> frame > shorter || !at(frame).equals(other.at(frame)))
                .findFirst();
    }

    public int length() {
        return poses.size() - 1;
    }

    /** That frame, or its last if it is shorter or there is none. */
    public int until(OptionalInt frame) {
        return Math.min(frame.orElse(length()), length());
    }

    public P at(int frame) {
        return poses.get(Math.min(frame, length()));
    }

    public boolean over(int frame) {
        return ended && frame >= length();
    }

    /** Whether it has ended by this frame without solving the level. */
    public boolean lost(int frame) {
        return over(frame) && result.outcome() != Outcome.SOLVED;
    }

    /** The way it came over the last so many frames, as x, y, x, y and so on. */
    double[] trail(int frame, int frames, Viewport view, ToDoubleFunction<P> x, ToDoubleFunction<P> y) {
        int last = Math.min(frame, length());
        int first = Math.max(0, last - frames);
        double[] points = new double[2 * (last - first + 1)];
        for (int i = first; i <= last; i++) {
            points[2 * (i - first)] = view.x(x.applyAsDouble(poses.get(i)));
            points[2 * (i - first) + 1] = view.y(y.applyAsDouble(poses.get(i)));
        }
        return points;
    }
}
