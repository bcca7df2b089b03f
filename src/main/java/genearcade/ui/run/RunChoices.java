package genearcade.ui.run;

import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.bodies.LevelChoices;
import genearcade.ui.settings.SetupCatalog;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The setups and levels that a run can start again with: the built-in ones, the student's own, and any other that the tab has had. */
final class RunChoices implements LevelChoices {
    private final Playback playback;
    private final SetupCatalog catalog;
    private final Supplier<List<String>> keptLevels;
    private final Map<String, Setup> setups = new LinkedHashMap<>();
    private final Map<String, List<NamedLevel>> ownLevels = new LinkedHashMap<>();

    RunChoices(Playback playback, SetupCatalog catalog, Supplier<List<String>> keptLevels) {
        this.playback = playback;
        this.catalog = catalog;
        this.keptLevels = keptLevels;
        catalog.builtIn().forEach(setup -> setups.put(setup.name(), setup));
    }

    @Override
    public void add(Setup setup) {
        setups.putIfAbsent(setup.name(), setup);
        if (!BuiltInContent.hasLevel(setup)) {
            ownLevels.put(setup.get(SettingKeys.LEVEL), setup.ownLevels());
        }
    }

    List<String> setups() {
        return List.copyOf(setups.keySet());
    }

    Setup setup(String name) {
        return Objects.requireNonNull(setups.get(name));
    }

    @Override
    public List<String> levels() {
        return Stream.of(catalog.levels(), ownLevels.keySet(), keptLevels.get())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
    }

    /** On the same seed and, unless it has training levels, the same level. */
    void chooseSetup(String name) {
        Setup chosen = setup(name);
        playback.commands()
                .restart(setup -> chosen.on(setup.get(SettingKeys.LEVEL), setup.ownLevels())
                        .with(SettingKeys.TRAINING_LEVELS, chosen.get(SettingKeys.TRAINING_LEVELS))
                        .with(SettingKeys.SEED, setup.get(SettingKeys.SEED)));
    }

    void chooseLevel(String name) {
        playback.commands().restart(onLevel(name));
    }

    @Override
    public UnaryOperator<Setup> onLevel(String name) {
        List<NamedLevel> own = ownLevels.get(name);
        return setup -> own != null ? setup.on(name, own) : SetupLoader.onLevel(setup, name);
    }
}
