package genearcade.ui.toolkit.controls;

import genearcade.ui.toolkit.work.LatestTask;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** A progress bar and a way to cancel while a task is under way, and a way to go on with one that was left unfinished. */
public final class WorkProgress {
    private WorkProgress() {}

    public static Node of(ViewScope scope, LatestTask<?> task, Button start, Button cancel) {
        ProgressBar bar = new ProgressBar();
        HBox busy = Controls.row(bar, cancel);
        scope.keep(
                () -> {
                    // The one takes the other's place, and with it the keyboard's focus.
                    boolean focused = start.isFocused() || cancel.isFocused();
                    bar.setProgress(task.progress().get().orElse(0));
                    Controls.show(busy, task.running());
                    Controls.show(start, !task.running() && !task.complete().get());
                    if (focused) {
                        (task.running() ? cancel : start).requestFocus();
                    }
                },
                task.progress(),
                task.complete());
        HBox root = Controls.styled(Controls.row(start, busy), "offer", "work");
        root.setMinWidth(Region.USE_PREF_SIZE);
        return root;
    }

    /** The picture, with the task's progress over its corner, since that comes and goes often. */
    public static StackPane over(Node picture, ViewScope scope, LatestTask<?> task, Runnable start) {
        StackPane pane = Controls.stack(
                picture,
                new Group(of(
                        scope,
                        task,
                        Controls.iconButton("control.resume-survey", Feather.PLAY, start),
                        Controls.iconButton("control.cancel-survey", Feather.X, task::cancel))));
        pane.setAlignment(Pos.TOP_RIGHT);
        return pane;
    }

    /** As {@link #over}, for a task that starts several times a second. Nothing flickers while it is quick. */
    public static StackPane whenSlow(Node picture, ViewScope scope, LatestTask<?> task, Runnable start) {
        StackPane pane = over(picture, scope, task, start);
        scope.watch(task.progress(), share -> pane.getChildren().get(1).setVisible(share.orElse(1) > 0));
        return pane;
    }
}
