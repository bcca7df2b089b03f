package genearcade.cli;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.setup.SetupLoader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a setup. */
final class SetupOptions {
    @Option(names = "--level", paramLabel = "NAME|FILE", description = "A built-in level, or a level file.")
    private @Nullable String level;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change any key of the setup file, such as population=50.")
    private List<String> assignments = new ArrayList<>();

    boolean any() {
        return level != null || !assignments.isEmpty();
    }

    Setup open(String setup, @Nullable String seed) {
        List<SetupLoader.Assignment> changes = new ArrayList<>();
        for (String assignment : assignments) {
            int equals = ValueDomain.ascii(assignment).indexOf('=');
            if (equals < 0) {
                throw Refusal.because("--set takes KEY=VALUE, such as population=50, not " + Refusal.quote(assignment));
            }
            changes.add(new SetupLoader.Assignment(
                    ValueDomain.ascii(assignment.substring(0, equals)).strip(),
                    assignment.substring(equals + 1),
                    "--set"));
        }
        if (level != null) {
            changes.add(new SetupLoader.Assignment(SettingKeys.LEVEL.key(), level, "--level"));
        }
        if (seed != null) {
            changes.add(new SetupLoader.Assignment(SettingKeys.SEED.key(), seed, "--seed"));
        }
        return SetupLoader.open(setup, changes);
    }
}
