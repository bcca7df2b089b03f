package genearcade.ui.playback.view;

import genearcade.evolution.trace.Phase;
import genearcade.ui.picture.step.PhaseNames;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** The phases of a generation in order, with the present one lit. A click shows that phase of the same generation. */
public final class PhaseBar {
    private final Playback playback;
    private final SegmentedButton bar = new SegmentedButton();
    private List<Phase> phases = List.of();

    public PhaseBar(Playback playback) {
        this.playback = playback;
        bar.getStyleClass().add("phases");
        bar.setMinWidth(Region.USE_PREF_SIZE);
    }

    public Node root() {
        return bar;
    }

    public void show(List<Phase> all, ViewState viewState) {
        if (!phases.equals(all)) {
            phases = all;
            bar.getButtons().setAll(all.stream().map(this::button).toList());
        }
        for (int i = 0; i < phases.size(); i++) {
            ToggleButton button = bar.getButtons().get(i);
            button.setText(PhaseNames.of(phases.get(i), viewState.run().setup()));
            button.setDisable(!viewState.phases().contains(phases.get(i)));
            button.setSelected(
                    phases.get(i) == viewState.phase() && viewState.watched().isEmpty());
        }
    }

    private ToggleButton button(Phase phase) {
        ToggleButton button = new ToggleButton();
        button.setId("phase-" + phase.name().toLowerCase(Locale.ROOT));
        button.setOnAction(pressed -> playback.commands()
                .look(viewState -> viewState.phases().contains(phase)
                        ? (viewState.finished() ? viewState : viewState.followed()).in(phase)
                        : viewState));
        return button;
    }
}
