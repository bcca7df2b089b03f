package genearcade.ui.run;

import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Goes to any generation that has been bred. */
final class GenerationSlider {
    private GenerationSlider() {}

    static Node of(ViewScope scope, Playback playback) {
        Slider slider = new Slider(1, 1, 1);
        slider.setId("generation");
        slider.setBlockIncrement(1);
        slider.setTooltip(new Tooltip(Words.say("control.generation")));
        slider.setAccessibleText(Words.say("control.generation"));
        HBox.setHgrow(slider, Priority.ALWAYS);
        UserInputFilter inputFilter = new UserInputFilter();
        inputFilter.onInput(
                slider.valueProperty(), now -> playback.commands().goTo((int) Math.round(now.doubleValue())));
        scope.follow(playback.tabState(), at -> {
            inputFilter.show(() -> slider.setMax(at.first().knownGenerations()));
            slider.setDisable(slider.getMax() == 1);
            if (!slider.isValueChanging()) {
                inputFilter.showUnlessPending(
                        playback.settled(), () -> slider.setValue(at.first().finishedGeneration()));
            }
        });

        return slider;
    }
}
