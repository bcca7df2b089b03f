package genearcade.world.breakout;

import genearcade.world.LevelRandom;
import java.util.BitSet;

/** Makes a board of ragged rows over the whole width. A number must give the same board in every release. */
final class BoardGenerator {
    private BoardGenerator() {}

    static BreakoutLevel generate(int number) {
        LevelRandom random = new LevelRandom(number);
        double degrees = random.side() * random.whole(50, 550) / 10.0;
        int top = random.whole(0, 2);
        int rows = random.whole(4, 6);
        double filled = random.between(0.5, 0.9);
        BitSet blocks = new BitSet();
        for (int row = top; row < top + rows; row++) {
            int first = row * BreakoutLevel.COLUMNS;
            for (int column = 0; column < BreakoutLevel.COLUMNS; column++) {
                blocks.set(first + column, random.chance(filled));
            }
            // No row may be left empty.
            blocks.set(first + random.whole(0, BreakoutLevel.COLUMNS - 1));
        }
        return new BreakoutLevel(degrees, BreakoutLevel.USUAL_PADDLE_SPEED, blocks);
    }
}
