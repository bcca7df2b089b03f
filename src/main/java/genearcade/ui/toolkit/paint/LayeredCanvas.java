package genearcade.ui.toolkit.paint;

import javafx.scene.Group;
import javafx.scene.canvas.Canvas;

/**
 * Shows one picture after another, and paints only what has changed. What a picture begins with, such as a track, goes on
 * a canvas of its own once it has stayed the same for a while.
 */
final class LayeredCanvas extends Group {
    private static final int STEADY_FRAMES = 6;

    /** Fewer commands are painted more quickly than a second canvas is. */
    private static final int FEWEST_KEPT = 40;

    private final Canvas back = new Canvas();
    private final Canvas front = new Canvas();
    private DisplayList shown = new DisplayList();

    /** How many of the first commands are on the back canvas. */
    private int kept;

    /** How many have stayed the same in each of the last {@code frames}. */
    private int steady = Integer.MAX_VALUE;

    private int frames;

    LayeredCanvas() {
        getChildren().addAll(back, front);
        setManaged(false);
    }

    double width() {
        return front.getWidth();
    }

    double height() {
        return front.getHeight();
    }

    /** The next picture is painted whole, since the old edges may have cut it off. */
    void setSize(double width, double height) {
        front.setWidth(width);
        front.setHeight(height);
        shown = new DisplayList();
        front.getGraphicsContext2D().clearRect(0, 0, width, height);
        keep(0);
    }

    void show(DisplayList picture) {
        int same = picture.sharedStart(shown);
        if (same == picture.size() && same == shown.size()) {
            return;
        }
        shown = picture;
        steady = Math.min(steady, same);
        if (same < kept) {
            keep(same);
        } else if (++frames == STEADY_FRAMES) {
            if (steady >= kept + FEWEST_KEPT) {
                keep(steady);
            }
            frames = 0;
            steady = Integer.MAX_VALUE;
        }
        paint(front, kept, picture.size());
    }

    private void keep(int commands) {
        kept = commands < FEWEST_KEPT ? 0 : commands;
        back.setVisible(kept > 0);
        if (kept > 0) {
            back.setWidth(width());
            back.setHeight(height());
            paint(back, 0, kept);
        }
    }

    private void paint(Canvas layer, int from, int to) {
        layer.getGraphicsContext2D().clearRect(0, 0, width(), height());
        shown.drawOn(layer.getGraphicsContext2D(), from, to);
    }
}
