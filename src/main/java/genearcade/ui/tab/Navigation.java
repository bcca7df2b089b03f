package genearcade.ui.tab;

import genearcade.experiment.compare.Trial;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.lesson.LessonNavigation;
import genearcade.ui.playback.Playback;
import java.nio.file.Path;
import java.util.Optional;

/** Where a tab can lead beyond itself. */
public interface Navigation extends LessonNavigation {
    /** Opens the world's tab, and gives its run. */
    Playback run(WorldKind world);

    /** The setup in a world's tab, once that has been opened. */
    Optional<Setup> running(WorldKind world);

    /** Opens whatever is there, in the tab for its kind. */
    void open(Path path);

    /** Shows the tab in which the student breeds the six cars. */
    void beTheAlgorithm();

    void chooseLessonFolder();

    void chooseHandIns();

    /** Shows one run of a comparison, at its champion's generation, beside the lesson's page from which it was opened, if any. */
    void watch(Trial trial);
}
