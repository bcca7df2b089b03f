package genearcade.world.platformer;

import genearcade.world.Situations;

/**
 * The article's situations: for each of the eight tiles around the runner's feet, whether it holds an
 * obstacle and whether it holds an enemy. An enemy 0.8 tiles away can look like one 1.2 tiles away.
 */
public record SurroundingTiles() implements Situations<PlatformerGame> {

    /** Whether a situation has an obstacle so many columns to the right and rows down, each from −1 to 1. */
    public static boolean obstacle(int situation, int right, int down) {
        return (situation & bit(right, down)) != 0;
    }

    public static boolean enemy(int situation, int right, int down) {
        return obstacle(situation >> 8, right, down);
    }

    /** The neighbours in reading order. The runner's own tile has no bit. */
    private static int bit(int right, int down) {
        int place = 3 * (down + 1) + right + 1;
        return place == 4 ? 0 : 1 << (place < 4 ? place : place - 1);
    }

    @Override
    public int count() {
        return 1 << 16;
    }

    @Override
    public int of(PlatformerGame game) {
        Runner runner = game.runner();
        int column = PlatformerLevel.cellOf(runner.x);
        int row = rowOf(runner);
        int tiles = runner.level.masks.filled(column, row);
        // The middle one of the nine is the runner's own.
        int situation = (tiles & 0b1111) | ((tiles >> 5) << 4);
        for (Enemy enemy = game.awake(); enemy != null; enemy = enemy.nextAwake) {
            int right = PlatformerLevel.cellOf(enemy.x) - column;
            if (Math.abs(right) <= 1 && Math.abs(rowOf(enemy) - row) <= 1) {
                situation |= bit(right, rowOf(enemy) - row) << 8;
            }
        }
        return situation;
    }

    private static int rowOf(Body body) {
        return PlatformerLevel.cellOf(body.y - PlatformerLevel.TILE / 2.0);
    }
}
