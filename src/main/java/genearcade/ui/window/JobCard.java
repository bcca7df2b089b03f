package genearcade.ui.window;

import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Overlay;
import genearcade.ui.words.Words;
import genearcade.ui.work.FileJobs;
import javafx.scene.control.ProgressBar;
import org.kordamp.ikonli.feather.Feather;

/** The progress of a long job, with a way to cancel it. */
final class JobCard {
    private JobCard() {}

    static void follow(FileJobs jobs, Overlay overlay) {
        ProgressBar bar = new ProgressBar();

        jobs.progress().addListener((any, before, now) -> {
            bar.setProgress(now.orElse(0));
            if (now.isEmpty()) {
                overlay.banners().hide("job");
            } else if (before.isEmpty()) {
                overlay.banners()
                        .show(
                                "job",
                                Words.say("job.working"),
                                bar,
                                Controls.button("job.cancel-job", Feather.X, jobs::cancel));
            }
        });
    }
}
