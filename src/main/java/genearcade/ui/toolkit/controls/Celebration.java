package genearcade.ui.toolkit.controls;

import genearcade.ui.toolkit.paint.Confetti;
import genearcade.ui.toolkit.paint.SketchCanvas;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** Confetti over a part of the window, for a moment. It takes no click and no room. */
public final class Celebration {
    private static final Duration LENGTH = Duration.seconds(2);

    private Celebration() {}

    public static void over(StackPane place, ViewScope scope) {
        DoubleProperty time = new SimpleDoubleProperty();
        SketchCanvas confetti = scope.canvas(
                (pen, box) -> Confetti.paint(pen, box, box.across(0.85), box.y() + 0.12 * box.height(), time.get()),
                time);
        confetti.setMouseTransparent(true);
        Timeline fall = new Timeline(new KeyFrame(LENGTH, new KeyValue(time, 1)));
        fall.setOnFinished(landed -> place.getChildren().remove(confetti));
        scope.onClose(fall::stop);
        place.getChildren().add(Controls.withId("confetti", confetti));
        fall.play();
    }
}
