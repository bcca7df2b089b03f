package genearcade.world.platformer;

import genearcade.world.InvalidLevel;
import genearcade.world.platformer.PlatformerLevel.Cell;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the runner starts in a level that does not say: the leftmost footing, unless that is boxed in or on a cave's roof. */
record StartFinder(PlatformerLevel level, int flagColumn) {
    /** In tiles. */
    private static final int JUMP = 4;

    /** A runner that cannot get so many columns on is boxed in. */
    private static final int ROOM = 8;

    /** A roof begins within so many columns of a start that is on it, and is as long. Anything shorter is a row of bricks. */
    private static final int ROOF = 16;

    private static final int COLUMNS_SEARCHED = 64;

    /** A place in the air or on the ground, and how many tiles the runner can still rise from it. */
    private record Flight(int column, int row, int rise) {}

    Cell find() {
        Cell first =
                footings(0, level.columns()).findFirst().orElseThrow(() -> new InvalidLevel("refusal.tiles.no-ground"));
        // A saved run leaves its start unmarked where the tile is taken, and must find it in the same place.
        if (!isFree(first) || isOpen(first)) {
            return first;
        }
        List<Cell> open = footings(first.column(), Math.min(flagColumn, first.column() + COLUMNS_SEARCHED))
                .filter(cell -> isFree(cell) && isOpen(cell))
                .toList();
        // The first of them may be the top of the box's wall, with the floor just beyond.
        return open.stream()
                .filter(cell -> cell.column() < open.get(0).column() + ROOM)
                .min(Comparator.comparingInt((Cell cell) -> -cell.row()).thenComparingInt(Cell::column))
                .orElse(first);
    }

    /** The lowest of each column that has one. */
    private Stream<Cell> footings(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::lowestFooting).flatMap(Optional::stream);
    }

    private Optional<Cell> lowestFooting(int column) {
        return IntStream.iterate(level.rows() - 2, row -> row >= 0, row -> row - 1)
                .filter(row ->
                        level.tile(column, row + 1) != Tile.EMPTY && !solid(column, row) && !solid(column, row - 1))
                .mapToObj(row -> new Cell(column, row))
                .findFirst();
    }

    private boolean isFree(Cell cell) {
        return level.tile(cell.column(), cell.row()) == Tile.EMPTY
                && level.spawns().stream().noneMatch(spawn -> spawn.cell().equals(cell));
    }

    private boolean isOpen(Cell cell) {
        return !isOnRoof(cell) && canGetOn(cell);
    }

    /** The top of a cave's left wall counts as its roof, even with a hole between them. */
    private boolean isOnRoof(Cell cell) {
        return IntStream.rangeClosed(cell.row() + 1, cell.row() + JUMP)
                .anyMatch(row -> IntStream.range(cell.column(), cell.column() + ROOF)
                        .anyMatch(column -> roofBegins(column, row)));
    }

    /** Ground with a tunnel under it is no roof: there is more room above it than below, and something is there. */
    private boolean roofBegins(int from, int row) {
        int to = Math.min(from + ROOF, level.columns());
        if (to - from < ROOM || !IntStream.range(from, to).allMatch(column -> solid(column, row))) {
            return false;
        }
        List<Cell> floor = footings(from, to).filter(cell -> cell.row() > row).toList();
        return 2 * floor.size() >= to - from
                && (floor.stream().anyMatch(cell -> cell.row() - row > row) || isBareAbove(row));
    }

    private boolean isBareAbove(int roof) {
        return level.spawns().stream().noneMatch(spawn -> spawn.cell().row() < roof)
                && IntStream.range(0, roof * level.columns())
                        .allMatch(i -> level.tile(i % level.columns(), i / level.columns()) == Tile.EMPTY);
    }

    /** It grants more than the physics does, such as jumps of any length, so only walls and heights count as a box. */
    private boolean canGetOn(Cell from) {
        Set<Flight> seen = new HashSet<>();
        Deque<Flight> open = new ArrayDeque<>(List.of(new Flight(from.column(), from.row(), 0)));
        while (!open.isEmpty()) {
            Flight at = open.pop();
            if (at.row >= level.rows()
                    || at.column < from.column() - ROOF
                    || solid(at.column, at.row)
                    || !seen.add(at)) {
                continue;
            }
            if (at.column >= Math.min(flagColumn, from.column() + ROOM)) {
                return true;
            }
            int rise = level.tile(at.column, at.row + 1) == Tile.EMPTY ? at.rise : JUMP;
            open.push(new Flight(at.column - 1, at.row, rise));
            if (level.tile(at.column, at.row + 1) == Tile.EMPTY) {
                open.push(new Flight(at.column, at.row + 1, 0));
            }
            if (rise > 0) {
                open.push(new Flight(at.column, at.row - 1, rise - 1));
            }
            open.push(new Flight(at.column + 1, at.row, rise));
        }
        return false;
    }

    private boolean solid(int column, int row) {
        return level.tile(column, row).solid();
    }
}
