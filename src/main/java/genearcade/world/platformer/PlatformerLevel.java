package genearcade.world.platformer;

import genearcade.world.InvalidLevel;
import genearcade.world.Level;
import genearcade.world.Niches;
import genearcade.world.PlaceNiches;
import genearcade.world.World;
import genearcade.world.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A grid of tiles, with a start, a flag and the enemies' places. Its two ends are walls, and it has no ceiling. */
public final class PlatformerLevel implements Level<PlatformerGame> {
    public static final int TILE = 16;
    public static final int MAX_COLUMNS = 5_000;
    public static final int MAX_ROWS = 100;
    public static final int MAX_ENEMIES = 500;

    private static final int FRAMES = 2_000;
    private static final int COLUMNS_FOR_FRAMES = 256;

    /** A square of the grid, counted from the top left. */
    public record Cell(int column, int row) {
        double centreX() {
            return (column + 0.5) * TILE;
        }

        double floorY() {
            return (row + 1.0) * TILE;
        }
    }

    /** Where an enemy waits until the runner comes near. */
    public record Spawn(Enemy.Kind kind, Cell cell) {}

    private final int columns;
    private final int rows;
    private final Tile[] tiles;
    private final int[] lowestFooting;
    private final Clearing[] clearings;
    final TileMasks masks;
    final Lookahead walls;
    final Lookahead pits;

    /** Something overhead that a jump could land on. */
    final Lookahead ledges;

    /** The enemies before their first move. */
    final List<Enemy> waiting;

    private final List<Spawn> spawns;
    private final Cell start;
    private final int flagColumn;
    private final double flagX;
    private final int frameLimit;

    /** With no start the runner stands where {@link StartFinder} finds, and with no flag the last column is the goal. */
    public PlatformerLevel(List<List<Tile>> grid, List<Spawn> spawns, Optional<Cell> start, Optional<Cell> flag) {
        rows = grid.size();
        columns = grid.get(0).size();
        tiles = grid.stream().flatMap(List::stream).toArray(Tile[]::new);
        lowestFooting = IntStream.range(0, columns)
                .map(column -> IntStream.range(0, rows)
                        .filter(row -> tile(column, row) != Tile.EMPTY)
                        .max()
                        .orElse(-1))
                .toArray();
        this.spawns = List.copyOf(spawns);
        flagColumn = flag.map(Cell::column).orElse(columns - 1);
        flagX = (flagColumn + 0.5) * TILE;
        frameLimit = Math.max(FRAMES, FRAMES * columns / COLUMNS_FOR_FRAMES);
        this.start = start.orElseGet(() -> new StartFinder(this, flagColumn).find());
        if (spawns.size() > MAX_ENEMIES) {
            throw new InvalidLevel("refusal.tiles.enemies", spawns.size(), MAX_ENEMIES);
        }
        if (flagColumn <= this.start.column) {
            throw new InvalidLevel("refusal.tiles.flag");
        }
        if (tile(this.start.column, this.start.row - 1).solid()) {
            throw new InvalidLevel("refusal.tiles.head");
        }
        if (isPit(this.start.column, this.start.floorY())) {
            throw new InvalidLevel("refusal.tiles.pit");
        }
        masks = new TileMasks(this);
        clearings = Clearing.of(this);
        walls = new Lookahead(this, (column, row) -> tile(column, row).solid());
        pits = new Lookahead(this, (column, row) -> isPit(column, row * TILE));
        ledges = new Lookahead(
                this,
                (column, row) -> tile(column, row - 4) == Tile.EMPTY
                        && (tile(column, row - 3) != Tile.EMPTY || tile(column, row - 2) != Tile.EMPTY));
        waiting = spawns.stream().map(spawn -> new Enemy(this, spawn)).toList();
    }

    public static int cellOf(double pixels) {
        // A cast rounds toward zero, and is much quicker than Math.floor.
        return pixels >= 0 ? (int) pixels >> Integer.numberOfTrailingZeros(TILE) : (int) Math.floor(pixels / TILE);
    }

    public Tile tile(int column, int row) {
        if (column < 0 || column >= columns) {
            return Tile.BLOCK;
        }
        return row < 0 || row >= rows ? Tile.EMPTY : tiles[row * columns + column];
    }

    /** That of the square with the point in it, or of the nearest square above or below. */
    Clearing clearingAt(double x, double y) {
        int column = cellOf(x);
        return column < 0 || column >= columns
                ? Clearing.NONE
                : clearings[column * rows + Math.max(0, Math.min(rows - 1, cellOf(y)))];
    }

    /** Whether there is nothing to land on in the column, at the height y or anywhere below it. */
    boolean isPit(int column, double y) {
        return column >= 0 && column < columns && lowestFooting[column] < Math.max(0, cellOf(y));
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public double flagX() {
        return flagX;
    }

    public Cell start() {
        return start;
    }

    public List<Spawn> spawns() {
        return spawns;
    }

    @Override
    public World<PlatformerGame> world() {
        return new Platformer();
    }

    @Override
    public PlatformerGame newGame() {
        return new PlatformerGame(this);
    }

    @Override
    public int frameLimit() {
        return frameLimit;
    }

    /** The runner starts one tile to the side, if there is room to stand there. */
    @Override
    public PlatformerLevel withStartMoved() {
        List<List<Tile>> grid = IntStream.range(0, rows)
                .mapToObj(row -> List.of(tiles).subList(row * columns, (row + 1) * columns))
                .toList();
        Cell moved = IntStream.of(start.column + 1, start.column - 1)
                .filter(column -> column < flagColumn
                        && !tile(column, start.row).solid()
                        && !tile(column, start.row - 1).solid()
                        && !isPit(column, start.floorY()))
                .mapToObj(column -> new Cell(column, start.row))
                .findFirst()
                .orElse(start);
        return new PlatformerLevel(grid, spawns, Optional.of(moved), Optional.of(new Cell(flagColumn, 0)));
    }

    /** Squares of two tiles by two, by where the runner last stood. */
    @Override
    public Niches<PlatformerGame> niches() {
        int across = (columns + 1) / 2;
        int withFooting = (int) IntStream.range(0, tiles.length)
                .filter(i -> tiles[i] != Tile.EMPTY
                        && !tile(i % columns, i / columns - 1).solid())
                .map(i -> Math.max(0, i / columns - 1) / 2 * across + i % columns / 2)
                .distinct()
                .count();
        // A runner on an edge may have its middle over the square to either side.
        return new PlaceNiches<>(
                new Point(0, 0),
                2 * TILE,
                false,
                across,
                (rows + 1) / 2,
                Math.min(across * ((rows + 1) / 2), 3 * withFooting + 1),
                game -> new Point(game.stoodX(), game.stoodY() - 1));
    }
}
