package genearcade.ui.panel;

import genearcade.experiment.Keys;
import genearcade.files.Library;
import genearcade.files.Setups;
import genearcade.ui.controls.Controls;
import genearcade.ui.playback.Playback;
import genearcade.world.Level;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;

/** The world's built-in levels, the student's own, and any other that the tab has had. Choosing one starts again on it. */
public final class LevelChoice {
    private final ComboBox<String> choice = Controls.choice(Shelf::levelTitle);
    private final Map<String, Level<?>> own = new ConcurrentHashMap<>();

    public LevelChoice(Playback playback, Shelf shelf, Supplier<List<String>> kept) {
        choice.setId("level");
        choice.setOnShowing(opening -> choice.getItems()
                .addAll(kept.get().stream()
                        .filter(level -> !choice.getItems().contains(level))
                        .toList()));
        choice.getItems().setAll(shelf.levels());
        Choices.bind(
                choice,
                playback,
                setup -> {
                    if (!Library.hasLevel(setup)) {
                        own.put(setup.get(Keys.LEVEL), setup.arena().level());
                    }
                    return setup.get(Keys.LEVEL);
                },
                level -> playback.moves()
                        .restart(setup -> own.containsKey(level)
                                ? setup.on(level, own.get(level))
                                : Setups.onLevel(setup, level)));
    }

    public Node root() {
        return Controls.labelled("control.level", choice);
    }
}
