package genearcade.world;

import genearcade.world.breakout.BreakoutGame;
import genearcade.world.breakout.BreakoutLevel;
import genearcade.world.maze.MazeLevel;
import genearcade.world.platformer.GamepadButtons;
import genearcade.world.platformer.PlatformerLevel;
import genearcade.world.race.Driver;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Looks for a way through a level, by the rules of its game alone. It knows nothing of how the level was made. */
public final class Finisher {
    private static final int MOST_STATES = 200_000;

    private Finisher() {}

    public static boolean finishes(Level<?> level) {
        if (level instanceof MazeLevel maze) {
            return search(
                    maze,
                    List.of(0, 1),
                    2,
                    game -> List.of(
                            Math.round(game.x() * 100), Math.round(game.y() * 100), Math.round(game.heading() * 10)));
        }
        if (level instanceof PlatformerLevel course) {
            int jump = GamepadButtons.JUMP;
            int right = GamepadButtons.RIGHT;
            return search(
                    course,
                    List.of(right, right | jump, 0, jump),
                    4,
                    game -> List.of(
                            Math.round(game.runner().x() / 4),
                            Math.round(game.runner().y() / 4),
                            game.frames() / 16));
        }
        if (level instanceof BreakoutLevel board) {
            return IntStream.range(0, 20).anyMatch(seed -> clears(board, new SplittableRandom(seed)));
        }
        RaceGame race = ((Track) level).newGame();
        Driver driver = Driver.of(List.of(8.0, 25.0, 0.5, 0.2, 0.8, 0.5));
        while (!race.over() && race.laps() == 0) {
            race.step(driver.look(race).steering());
        }
        return race.outcome() == Outcome.SOLVED;
    }

    /** Follows the ball, and meets it with another part of the paddle each time. */
    private static boolean clears(BreakoutLevel board, SplittableRandom random) {
        BreakoutGame game = board.newGame();
        double aim = 0;
        while (!game.over()) {
            aim = game.ballY() > 150 ? random.nextDouble(-20, 20) : aim;
            double gap = game.ballX() + aim - game.paddleX();
            game.step(Math.abs(gap) > 15 ? Math.signum(gap) : 0);
        }
        return game.outcome() == Outcome.SOLVED;
    }

    /** Best first, with each action held for some frames. Of games that look alike, only the first is followed. */
    @SuppressWarnings("unchecked") // A copy is of the same class.
    private static <G extends Game> boolean search(
            Level<G> level, List<Integer> actions, int frames, Function<G, Object> look) {
        PriorityQueue<G> open = new PriorityQueue<>(
                Comparator.comparingDouble((G game) -> -game.progress()).thenComparingInt(Game::frames));
        Set<Object> seen = new HashSet<>();
        open.add(level.newGame());
        while (!open.isEmpty() && seen.size() < MOST_STATES) {
            G from = open.remove();
            for (int action : actions) {
                G game = (G) from.copy();
                for (int frame = 0; frame < frames && !game.over(); frame++) {
                    game.step(action);
                }
                if (game.outcome() == Outcome.SOLVED) {
                    return true;
                }
                if (!game.over() && seen.add(look.apply(game))) {
                    open.add(game);
                }
            }
        }
        return false;
    }
}
