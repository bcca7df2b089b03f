package genearcade.ui.panel;

import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.controls.Controls;
import genearcade.ui.playback.Playback;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;

/** The world's built-in levels, the student's own, and any other that the tab has had. Choosing one starts again on it. */
public final class LevelChoice {
    private final ComboBox<String> choice = Controls.choice(SetupAndLevelChoices::levelTitle);
    private final Map<String, List<NamedLevel>> own = new ConcurrentHashMap<>();

    public LevelChoice(Playback playback, SetupAndLevelChoices catalog, Supplier<List<String>> kept) {
        choice.setId("level");
        choice.setOnShowing(opening -> choice.getItems()
                .addAll(kept.get().stream()
                        .filter(level -> !choice.getItems().contains(level))
                        .toList()));
        choice.getItems().setAll(catalog.levels());
        RunChoiceBinding.bind(
                choice,
                playback,
                setup -> {
                    if (!BuiltInContent.hasLevel(setup)) {
                        own.put(setup.get(SettingKeys.LEVEL), setup.ownLevels());
                    }
                    return setup.get(SettingKeys.LEVEL);
                },
                level -> playback.commands()
                        .restart(setup -> own.containsKey(level)
                                ? setup.on(level, own.get(level))
                                : SetupLoader.onLevel(setup, level)));
    }

    public Node root() {
        return Controls.labelled("control.level", choice);
    }
}
