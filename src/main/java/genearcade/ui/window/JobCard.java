package genearcade.ui.window;

import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Overlay;
import genearcade.ui.words.Words;
import genearcade.ui.work.FileJobs;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The progress of a long job, with a way to cancel it. */
final class JobCard {
    private JobCard() {}

    static void follow(FileJobs jobs, Overlay overlay) {
        ProgressBar bar = new ProgressBar();
        HBox card = Controls.row();
        card.getStyleClass().addAll("floating", "offer");
        jobs.progress().addListener((any, before, now) -> {
            bar.setProgress(now.orElse(0));
            if (now.isEmpty()) {
                overlay.remove(card);
            } else if (before.isEmpty()) {
                card.getChildren()
                        .setAll(
                                Controls.label(Words.say("job.working"), "heading"),
                                bar,
                                Controls.button("job.cancel-job", Feather.X, jobs::cancel));
                overlay.add(card);
            }
        });
    }
}
