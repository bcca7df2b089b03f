package genearcade.ui.shell;

import genearcade.cli.Opening;
import genearcade.experiment.Keys;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.ui.desk.Desk;
import genearcade.ui.paint.Theme;
import genearcade.ui.work.Crews;
import java.util.List;

/**
 * What every tab is built from.
 *
 * @param opening what the command line asked for
 */
record Kit(Theme theme, Programme programme, Desk desk, Crews crews, Opening opening) {
    /** The setup with the seed from the command line, if there was one. */
    Setup seeded(Setup setup) {
        return opening.seed().isPresent() ? setup.with(Keys.SEED, opening.seed().getAsInt()) : setup;
    }

    boolean reducedMotion() {
        return desk.preferences().get().looks().reducedMotion();
    }

    /** The student's own levels, by the names that a setup gives them. */
    List<String> ownLevels(WorldKind world) {
        return desk.levels(world).stream()
                .map(file -> file.toAbsolutePath().toString())
                .toList();
    }
}
