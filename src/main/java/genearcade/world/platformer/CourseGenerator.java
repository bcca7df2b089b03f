package genearcade.world.platformer;

import genearcade.world.LevelRandom;
import genearcade.world.platformer.PlatformerLevel.Cell;
import genearcade.world.platformer.PlatformerLevel.Spawn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Makes a level from left to right: one hazard after another, with flat ground between. A runner can stop on any
 * flat, and a jump from there clears any one hazard. A number must give the same level in every release.
 */
final class CourseGenerator {
    private static final int ROWS = 15;
    private static final int LOWEST_GROUND = 1;
    private static final int HIGHEST_GROUND = 6;
    private static final int END_FLAT = 8;

    private enum Hazard {
        PIT,
        WALL,
        STEP,
        WALKER,
        SPIKY
    }

    /** In tiles from the bottom: the ground, and the blocks that stand on it. */
    private record Column(int ground, int blocks) {
        Tile at(int row) {
            int height = ROWS - row;
            return height <= ground ? Tile.GROUND : height <= ground + blocks ? Tile.BLOCK : Tile.EMPTY;
        }
    }

    private final LevelRandom random;
    private final List<Column> columns = new ArrayList<>();
    private final List<Spawn> spawns = new ArrayList<>();
    private int ground = 2;

    private CourseGenerator(int number) {
        random = new LevelRandom(number);
    }

    static PlatformerLevel generate(int number) {
        return new CourseGenerator(number).build();
    }

    private PlatformerLevel build() {
        int length = random.whole(135, 155);
        Cell start = standingAt(2);
        flat(random.whole(END_FLAT, END_FLAT + 4));
        // Some levels are crowded, and some roomy.
        int shortestFlat = random.whole(3, 5);
        while (columns.size() < length - END_FLAT) {
            add(Hazard.values()[random.whole(0, Hazard.values().length - 1)]);
            flat(random.whole(shortestFlat, shortestFlat + 5));
        }
        flat(END_FLAT);
        List<List<Tile>> grid = IntStream.range(0, ROWS)
                .mapToObj(row -> columns.stream().map(column -> column.at(row)).toList())
                .toList();
        return new PlatformerLevel(grid, spawns, Optional.of(start), Optional.of(standingAt(columns.size() - 3)));
    }

    private void add(Hazard hazard) {
        switch (hazard) {
            case PIT -> {
                columns.addAll(Collections.nCopies(random.whole(2, 4), new Column(0, 0)));
                step(random.chance(0.25) ? 1 : 0);
            }
            case WALL ->
                columns.addAll(Collections.nCopies(random.whole(1, 3), new Column(ground, random.whole(2, 3))));
            case STEP -> step(random.chance(0.15) ? 3 : random.whole(1, 2));
            case WALKER -> enemy(Enemy.Kind.WALKER);
            case SPIKY -> enemy(Enemy.Kind.SPIKY);
        }
    }

    private void step(int height) {
        int rise = random.side() * height;
        ground += ground + rise < LOWEST_GROUND || ground + rise > HIGHEST_GROUND ? -rise : rise;
    }

    private void enemy(Enemy.Kind kind) {
        flat(random.whole(1, 3));
        spawns.add(new Spawn(kind, standingAt(columns.size() - 1)));
    }

    private void flat(int length) {
        columns.addAll(Collections.nCopies(length, new Column(ground, 0)));
    }

    private Cell standingAt(int column) {
        return new Cell(column, ROWS - 1 - ground);
    }
}
