package genearcade.ui.panel;

import genearcade.evolution.trace.Phase;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.PhaseNames;
import genearcade.ui.story.ViewState;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** The phases of a generation in order, with the present one lit. A click shows that phase of the same generation. */
final class PhaseBar {
    private final Playback playback;
    private final SegmentedButton bar = new SegmentedButton();
    private List<Phase> phases = List.of();

    PhaseBar(Playback playback) {
        this.playback = playback;
        bar.getStyleClass().add("phases");
        bar.setMinWidth(Region.USE_PREF_SIZE);
    }

    Node root() {
        return bar;
    }

    void show(List<Phase> all, ViewState position) {
        if (!phases.equals(all)) {
            phases = all;
            bar.getButtons().setAll(all.stream().map(this::button).toList());
        }
        for (int i = 0; i < phases.size(); i++) {
            ToggleButton button = bar.getButtons().get(i);
            button.setText(PhaseNames.of(phases.get(i), position.run().setup()));
            button.setDisable(!position.phases().contains(phases.get(i)));
            button.setSelected(
                    phases.get(i) == position.phase() && position.watched().isEmpty());
        }
    }

    private ToggleButton button(Phase phase) {
        ToggleButton button = new ToggleButton();
        button.setId("phase-" + phase.name().toLowerCase(Locale.ROOT));
        button.setOnAction(pressed -> playback.commands()
                .look(position -> position.phases().contains(phase) ? position.in(phase) : position));
        return button;
    }
}
