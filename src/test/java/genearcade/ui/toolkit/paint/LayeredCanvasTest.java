package genearcade.ui.toolkit.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class LayeredCanvasTest {
    private static final int SHAPES = 50;
    private static final int LARGE = 64;

    @Test
    void everyFrameLooksAsIfItWerePaintedWhole() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            Random random = new Random(1);
            int[] places = random.ints(SHAPES, 0, LARGE).toArray();
            LayeredCanvas layers = new LayeredCanvas();
            int inTwoLayers = 0;
            for (int frame = 0; frame < 200; frame++) {
                if (frame % 50 == 0) {
                    layers.setSize(frame % 100 == 0 ? LARGE / 2.0 : LARGE, LARGE);
                } else {
                    // Mostly the foreground moves, and now and then something behind it.
                    places[SHAPES - 1 - random.nextInt(frame % 17 == 0 ? SHAPES : 4)] = random.nextInt(LARGE);
                }
                DisplayList picture = picture(places, frame % 23 == 0 ? random.nextInt(SHAPES) : SHAPES);
                layers.show(picture);
                Canvas whole = new Canvas(layers.width(), layers.height());
                picture.drawOn(whole.getGraphicsContext2D(), 0, picture.size());

                assertThat(largestDifference(layers, whole))
                        .as("frame " + frame)
                        .isLessThan(0.03);
                inTwoLayers += layers.getChildren().stream().allMatch(Node::isVisible) ? 1 : 0;
            }
            assertThat(inTwoLayers).isBetween(50, 190);
        });
    }

    /** All of it lies inside one change of place, which a layer may begin in the middle of. */
    private static DisplayList picture(int[] places, int shapes) {
        Pen pen = new Pen(new Theme(), 1);
        pen.placed(3, 2, 0.1, 1, 1, () -> {
            for (int i = 0; i < shapes; i++) {
                double x = places[i];
                double y = i;
                Color color = Color.hsb(47 * i, 1, 0.8);
                switch (i % 3) {
                    case 0 -> pen.disc(x, y, 6, color);
                    case 1 -> pen.faded(0.5, () -> pen.polygon(color, x, y, x + 9, y, x, y + 9));
                    default -> pen.dashed(3, () -> pen.path(color, 2, x, y, y, x));
                }
            }
        });
        return pen.commands;
    }

    private static double largestDifference(Node one, Node other) {
        SnapshotParameters area = new SnapshotParameters();
        area.setViewport(new Rectangle2D(0, 0, LARGE, LARGE));
        PixelReader first = one.snapshot(area, null).getPixelReader();
        PixelReader second = other.snapshot(area, null).getPixelReader();
        return IntStream.range(0, LARGE * LARGE)
                .mapToDouble(i -> {
                    Color a = first.getColor(i % LARGE, i / LARGE);
                    Color b = second.getColor(i % LARGE, i / LARGE);
                    return Math.max(Math.abs(a.getRed() - b.getRed()), Math.abs(a.getGreen() - b.getGreen()));
                })
                .max()
                .orElseThrow();
    }
}
