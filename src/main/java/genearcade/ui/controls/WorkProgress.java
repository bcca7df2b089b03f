package genearcade.ui.controls;

import genearcade.ui.work.LiveResult;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** A progress bar and a way to cancel while work is under way, and a way to go on with work that was left unfinished. */
public final class WorkProgress {
    private WorkProgress() {}

    public static Node of(
            ObservableValue<OptionalDouble> progress,
            ObservableValue<Boolean> unfinished,
            Button start,
            Button cancel) {
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(progress.map(share -> share.orElse(0)));
        HBox busy = Controls.row(bar, cancel);
        Runnable update = () -> {
            // The one takes the other's place, and with it the keyboard's focus.
            boolean focused = start.isFocused() || cancel.isFocused();
            boolean running = progress.getValue().isPresent();
            Controls.show(busy, running);
            Controls.show(start, !running && unfinished.getValue());
            if (focused) {
                (running ? cancel : start).requestFocus();
            }
        };
        Controls.watch(progress, now -> update.run());
        Controls.watch(unfinished, now -> update.run());
        HBox root = Controls.row(start, busy);
        root.getStyleClass().addAll("offer", "work");
        root.setMinWidth(Region.USE_PREF_SIZE);
        return root;
    }

    /** In little room. */
    public static Node small(LiveResult<?> result, Runnable start) {
        return of(
                result.progress(),
                result.complete().map(complete -> !complete),
                Controls.iconButton("control.resume-survey", Feather.PLAY, start),
                Controls.iconButton("control.cancel-survey", Feather.X, result::cancel));
    }
}
