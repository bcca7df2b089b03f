package genearcade.world;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.Levels;
import genearcade.world.breakout.BreakoutLevel;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Levels within the same ranges as the product's, built in other ways. Nothing is tuned on them: they show whether a
 * generalist has fitted itself to the habits of one generator.
 */
public final class OtherGenerators {
    private static final int COLUMNS = 150;
    private static final int ROWS = 14;

    private OtherGenerators() {}

    /** Any that is invalid, or that the {@link Finisher} cannot finish, is left out. */
    public static List<Level<?>> levels(WorldKind world, int count) {
        SplittableRandom random = new SplittableRandom(77);
        return Stream.generate(() -> attempt(world, random))
                .flatMap(Optional::stream)
                .filter(Finisher::finishes)
                .limit(count)
                .toList();
    }

    private static Optional<Level<?>> attempt(WorldKind world, SplittableRandom random) {
        try {
            return Optional.of(
                    switch (world) {
                        case BREAKOUT -> board(random);
                        case PLATFORMER -> course(random);
                        case MAZE -> maze(random);
                        case RACE -> throw new IllegalArgumentException("the race has real circuits for this");
                    });
        } catch (InvalidLevel invalid) {
            return Optional.empty();
        }
    }

    /** Full rows, with bites taken out of them. */
    private static Level<?> board(SplittableRandom random) {
        int columns = BreakoutLevel.COLUMNS;
        int top = random.nextInt(1, 4);
        int bottom = top + random.nextInt(4, 7);
        BitSet blocks = new BitSet();
        blocks.set(top * columns, bottom * columns);
        for (int bites = random.nextInt(4, 16); bites > 0; bites--) {
            int from = random.nextInt(top * columns, bottom * columns);
            blocks.clear(from, from + random.nextInt(1, 5));
        }
        return new BreakoutLevel(
                (random.nextBoolean() ? 1 : -1) * random.nextDouble(5, 55), BreakoutLevel.USUAL_PADDLE_SPEED, blocks);
    }

    /** The ground first, in plateaus with pits or walls on them. Enemies are then strewn wherever there is ground. */
    private static Level<?> course(SplittableRandom random) {
        int[] heights = new int[COLUMNS];
        int ground = 3;
        Arrays.fill(heights, ground);
        for (int at = 10; at < COLUMNS - 14; at += random.nextInt(4, 10)) {
            int kind = random.nextInt(3);
            int width = kind == 0 ? random.nextInt(2, 5) : kind == 1 ? 2 : 0;
            if (kind == 2) {
                ground = Math.max(2, Math.min(7, ground + (random.nextBoolean() ? 1 : -1) * random.nextInt(1, 3)));
                Arrays.fill(heights, at, COLUMNS, ground);
            }
            Arrays.fill(heights, at, at + width, kind == 0 ? 0 : ground + random.nextInt(2, 4));
            at += width;
        }
        char[][] rows = new char[ROWS][COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            for (int row = 0; row < ROWS; row++) {
                rows[row][column] = ROWS - row <= heights[column] ? 'X' : '-';
            }
        }
        random.ints(12, COLUMNS - 5)
                .filter(column -> heights[column] > 0)
                .limit(random.nextInt(4, 9))
                .forEach(column -> rows[ROWS - 1 - heights[column]][column] = random.nextInt(5) < 2 ? 'y' : 'g');
        return Levels.platformer(Stream.of(rows).map(String::new).toArray(String[]::new));
    }

    /** A pen that moves in small even steps, from an open mouth in any direction, while the width swells and shrinks. */
    private static Level<?> maze(SplittableRandom random) {
        double step = 0.06;
        List<Double> turns = new ArrayList<>(Collections.nCopies(5, 0.0));
        for (int bend = 0; bend < 7; bend++) {
            double angle = random.nextDouble(0.6, 2.8);
            int steps = (int) Math.ceil(angle * random.nextDouble(0.22, 0.47) / step);
            turns.addAll(Collections.nCopies(steps, (random.nextBoolean() ? angle : -angle) / steps));
            turns.addAll(Collections.nCopies(random.nextInt(1, 8), 0.0));
        }
        double first = random.nextDouble(2 * Math.PI);
        double phase = random.nextDouble(2 * Math.PI);
        double swell = random.nextDouble(0.1, 0.4);
        List<Point> left = new ArrayList<>();
        List<Point> right = new ArrayList<>();
        Point pen = new Point(0, 0);
        double heading = first;
        for (double turn : turns) {
            double halfWidth = 0.11 + 0.025 * Math.sin(phase + swell * left.size());
            left.add(moved(pen, heading + Math.PI / 2, halfWidth));
            right.add(moved(pen, heading - Math.PI / 2, halfWidth));
            pen = moved(pen, heading + turn / 2, step);
            heading += turn;
        }
        return new MazeLevel(left, right, moved(new Point(0, 0), first, 0.08), first);
    }

    private static Point moved(Point from, double heading, double distance) {
        return new Point(from.x() + distance * Math.cos(heading), from.y() + distance * Math.sin(heading));
    }
}
