package genearcade.ui.tab;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.paint.Theme;
import genearcade.ui.storage.UserStore;
import genearcade.ui.work.TaskRunners;
import java.util.List;
import javafx.beans.value.ObservableValue;

/**
 * What every tab is built from.
 *
 * @param opening what the command line asked for
 */
public record TabContext(
        Theme theme,
        BuiltInCache builtIns,
        UserStore userStore,
        TaskRunners taskRunners,
        LaunchOptions opening,
        ObservableValue<LayoutMode> layout) {
    /** The setup with the seed from the command line, if there was one. */
    Setup seeded(Setup setup) {
        return opening.seed().isPresent()
                ? setup.with(SettingKeys.SEED, opening.seed().getAsInt())
                : setup;
    }

    public boolean reducedMotion() {
        return userStore.preferences().get().looks().reducedMotion();
    }

    /** The student's own levels, by the names that a setup gives them. */
    List<String> ownLevels(WorldKind world) {
        return userStore.levels(world).stream()
                .map(file -> file.toAbsolutePath().toString())
                .toList();
    }
}
