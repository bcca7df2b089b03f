package genearcade.ui.run.bodies;

import genearcade.experiment.settings.Setup;
import java.util.List;
import java.util.function.UnaryOperator;

/** The levels that a tab offers, the student's own among them. */
public interface LevelChoices {
    List<String> levels();

    /** Puts a setup on one of them. That may read a file, so apply it in the background. */
    UnaryOperator<Setup> onLevel(String name);

    /** Offers the setup's level from now on. */
    void add(Setup setup);
}
