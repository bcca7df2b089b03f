package genearcade.ui.panel;

import genearcade.experiment.settings.Setup;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.playback.Playback;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;

/** Ties a list in the tab bar to the run, which can also change by returning to an earlier one. */
final class RunChoiceBinding {
    private RunChoiceBinding() {}

    /** The list follows the run's setup, and grows by what it lacks. Only the viewer's own choice is passed on. */
    static void bind(
            ComboBox<String> choice, Playback playback, Function<Setup, String> current, Consumer<String> chosen) {
        UserInputFilter inputFilter = new UserInputFilter();
        Controls.follow(
                playback.tabState(),
                at -> inputFilter.show(() -> {
                    String name = current.apply(at.first().run().setup());
                    if (!choice.getItems().contains(name)) {
                        choice.getItems().add(name);
                    }
                    if (playback.settled() || choice.getValue() == null) {
                        choice.setValue(name);
                    }
                }));
        inputFilter.onInput(choice.valueProperty(), chosen);
    }
}
