package genearcade.ui.playback.view;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.SVGPath;

/** Says what a time-lapse's lines and crosses are. */
public final class TrailKey {
    private TrailKey() {}

    public static Node create() {
        return Controls.row(
                entry("lapse.key.best", "M0 6H18", "trail-best"),
                entry("lapse.key.rest", "M0 6H18", "trail-rest"),
                entry("lapse.key.lost", "M0 2L8 10M8 2L0 10", "trail-lost"));
    }

    private static Label entry(String key, String shape, String style) {
        SVGPath sign = new SVGPath();
        sign.setContent(shape);
        Label label = Controls.label(Words.say(key), "note");
        label.setGraphic(Controls.styled(sign, "trail-key", style));
        return label;
    }
}
