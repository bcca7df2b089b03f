package genearcade.ui.panel;

import genearcade.ui.controls.Controls;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.SideBySideSequence;
import javafx.scene.Node;

/** The four beats that Side by side shares, with the present one lit. */
public final class SideBySidePhaseBar {
    private final PhaseBar beats;

    public SideBySidePhaseBar(Playback playback) {
        beats = new PhaseBar(playback);
        Controls.follow(playback.tabState(), at -> beats.show(SideBySideSequence.BEATS, at.first()));
    }

    public Node root() {
        return beats.root();
    }
}
