package genearcade.world.platformer;

import static genearcade.world.platformer.PlatformerLevel.TILE;
import static genearcade.world.platformer.PlatformerLevel.cellOf;
import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.Levels;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a level works out in advance must agree with its tiles. These levels are far more cluttered than real ones. */
class ShortcutsTest {
    private static final int COLUMNS = 40;
    private static final int ROWS = 12;

    private static PlatformerLevel cluttered(Random random) {
        List<List<Tile>> grid = IntStream.range(0, ROWS)
                .mapToObj(row -> IntStream.range(0, COLUMNS)
                        .mapToObj(column -> row == ROWS - 1 && column % 9 != 8
                                ? Tile.GROUND
                                : column < 2 || random.nextInt(7) > 0
                                        ? Tile.EMPTY
                                        : random.nextBoolean() ? Tile.BLOCK : Tile.PLATFORM)
                        .toList())
                .toList();
        return new PlatformerLevel(grid, List.of(), Optional.of(new PlatformerLevel.Cell(1, 2)), Optional.empty());
    }

    @Test
    void aRunnerMovesInAClearingAsItDoesAmongTiles() {
        Random random = new Random(1);
        for (int game = 0; game < 200; game++) {
            Runner quick = new Runner(cluttered(random));
            Runner plain = new Runner(quick);
            for (int frame = 0, action = 0; frame < 300 && !plain.fellOut(); frame++) {
                action = frame % 4 == 0 ? random.nextInt(32) : action;
                plain.clearing = Clearing.NONE;
                plain.move(action);
                quick.move(action);
                assertThat(new double[] {quick.x, quick.y, quick.height, quick.speed, quick.fallSpeed})
                        .isEqualTo(new double[] {plain.x, plain.y, plain.height, plain.speed, plain.fallSpeed});
            }
        }
    }

    @Test
    void theSensesFindWhatASearchOfTheColumnsFinds() {
        Random random = new Random(2);
        for (int trial = 0; trial < 20; trial++) {
            PlatformerLevel level = cluttered(random);
            Runner runner = new Runner(level);
            for (int place = 0; place < 500; place++) {
                runner.x = random.nextInt(2 * COLUMNS * TILE) / 2.0;
                runner.y = random.nextInt(-8 * TILE, (ROWS + 8) * TILE);
                int row = cellOf(runner.y - 1);
                assertThat(PlatformerSenses.wall(runner))
                        .isEqualTo(
                                search(runner, column -> level.tile(column, row).solid()));
                assertThat(PlatformerSenses.pit(runner))
                        .isEqualTo(search(runner, column -> level.isPit(column, runner.y)));
                assertThat(PlatformerSenses.ledge(runner))
                        .isEqualTo(search(
                                runner,
                                column -> level.tile(column, row - 4) == Tile.EMPTY
                                        && (level.tile(column, row - 3) != Tile.EMPTY
                                                || level.tile(column, row - 2) != Tile.EMPTY)));
            }
        }
    }

    private static double search(Runner runner, IntPredicate test) {
        for (int column = cellOf(runner.x); column * TILE - runner.x < PlatformerSenses.SIGHT; column++) {
            if (test.test(column)) {
                return Math.max(0, column * TILE - runner.x);
            }
        }
        return PlatformerSenses.SIGHT;
    }

    @Test
    void aGameDoesNotMoveTheEnemiesOfAnotherOrOfItsCopy() {
        PlatformerLevel level = Levels.platformer("M" + "-".repeat(28) + "y--F", "X".repeat(33));
        PlatformerGame game = level.newGame();
        PlatformerGame copy = game.copy();
        double waiting = game.enemies().get(0).x;
        IntStream.range(0, 40).forEach(frame -> game.step(GamepadButtons.RIGHT | GamepadButtons.RUN));
        assertThat(game.enemies().get(0).x).isLessThan(waiting);
        assertThat(List.of(copy, level.newGame()))
                .allMatch(other -> other.enemies().get(0).x == waiting);
    }
}
