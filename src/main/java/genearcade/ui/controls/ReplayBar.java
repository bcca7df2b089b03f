package genearcade.ui.controls;

import genearcade.ui.words.Words;
import java.util.function.BooleanSupplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Keeps time for some replays, which all take the same few seconds, and lets the viewer pause and scrub them. */
public final class ReplayBar {

    private final Slider share = new Slider(0, 1, 0);
    private final BooleanProperty rolling = new SimpleBooleanProperty();
    private final BooleanSupplier reducedMotion;
    private final Timeline clock = new Timeline();
    private final Node root;

    private final double seconds;

    public ReplayBar(BooleanSupplier reducedMotion, double seconds) {
        this.seconds = seconds;
        this.reducedMotion = reducedMotion;
        UserInputFilter inputFilter = new UserInputFilter();
        DoubleProperty time = new SimpleDoubleProperty();
        clock.getKeyFrames()
                .setAll(
                        new KeyFrame(Duration.ZERO, new KeyValue(time, 0)),
                        new KeyFrame(Duration.seconds(seconds), new KeyValue(time, 1)));
        time.addListener((any, before, now) -> inputFilter.show(() -> share.setValue(now.doubleValue())));
        inputFilter.onInput(share.valueProperty(), any -> clock.stop());
        rolling.bind(clock.statusProperty().isEqualTo(Animation.Status.RUNNING));
        Button button = Controls.button("control.replay-all", Feather.PLAY, this::toggle);
        Controls.watch(rolling, now -> {
            button.setText(Words.say(now ? "control.pause" : "control.replay-all"));
            ((FontIcon) button.getGraphic()).setIconCode(now ? Feather.PAUSE : Feather.PLAY);
        });
        share.setId("replay-share");
        share.setBlockIncrement(0.02);
        share.setAccessibleText(Words.say("control.scrubber"));
        HBox row = Controls.row(button, Controls.notProjected(new StackPane(share)));
        row.setMinWidth(Region.USE_PREF_SIZE);
        root = row;
        root.sceneProperty().addListener((any, before, now) -> {
            if (now == null && rolling.get()) {
                finish();
            }
        });
    }

    public Node root() {
        return root;
    }

    public Observable time() {
        return share.valueProperty();
    }

    public int frame(int length) {
        return (int) Math.round(share.getValue() * length);
    }

    /** Plays from the start or, with reduced motion, shows the end. */
    public void restart() {
        if (reducedMotion.getAsBoolean() || root.getScene() == null) {
            finish();
        } else {
            share.setValue(0);
            clock.playFromStart();
        }
    }

    /** Stands at the start. */
    public void rewind() {
        clock.stop();
        share.setValue(0);
    }

    private void finish() {
        clock.stop();
        share.setValue(1);
    }

    private void toggle() {
        if (rolling.get()) {
            clock.stop();
        } else {
            clock.playFrom(Duration.seconds(seconds * (share.getValue() % 1)));
        }
    }
}
