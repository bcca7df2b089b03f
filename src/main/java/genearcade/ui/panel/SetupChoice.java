package genearcade.ui.panel;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.ui.controls.Controls;
import genearcade.ui.playback.Playback;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The world's setups, each with a line on what it changes. Choosing one starts again with it, on the same seed and, unless it has training levels, the same level. */
public final class SetupChoice {
    private final ComboBox<String> choice;

    /** The built-in ones, and any other that the tab has had. */
    private final Map<String, Setup> setups = new HashMap<>();

    public SetupChoice(Playback playback, SetupAndLevelChoices catalog) {
        choice = Controls.choice(catalog::title);
        choice.setId("setup");
        catalog.builtIn().forEach(setup -> {
            setups.put(setup.name(), setup);
            choice.getItems().add(setup.name());
        });
        choice.setButtonCell(new TextFieldListCell<>(choice.getConverter()));
        choice.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setAccessibleText(name == null ? null : catalog.title(name));
                setGraphic(
                        name == null
                                ? null
                                : new VBox(
                                        Controls.label(catalog.title(name), "heading"),
                                        Controls.label(catalog.line(named(name)), "note")));
            }
        });
        RunChoiceBinding.bind(
                choice,
                playback,
                setup -> {
                    setups.putIfAbsent(setup.name(), setup);
                    return setup.name();
                },
                name -> {
                    Setup chosen = named(name);
                    playback.commands()
                            .restart(setup -> chosen.on(setup.get(SettingKeys.LEVEL), setup.ownLevels())
                                    .with(SettingKeys.TRAINING_LEVELS, chosen.get(SettingKeys.TRAINING_LEVELS))
                                    .with(SettingKeys.SEED, setup.get(SettingKeys.SEED)));
                });
    }

    public Node root() {
        return Controls.labelled("control.setup", choice);
    }

    private Setup named(String name) {
        return Objects.requireNonNull(setups.get(name));
    }
}
