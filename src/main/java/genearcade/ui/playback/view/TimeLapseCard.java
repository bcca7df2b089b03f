package genearcade.ui.playback.view;

import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A run's time-lapse, with its generation and its best result. */
public final class TimeLapseCard {
    private TimeLapseCard() {}

    /** With a heading, the figures go under the picture, and otherwise they take its place. */
    public static VBox of(
            ViewScope scope, Playback playback, RunPlayer runPlayer, String id, String name, Optional<Node> heading) {
        Label generation = Controls.label("", heading.isPresent() ? "heading" : "page-heading");
        Label solved = Controls.label(Words.say("solved"), "badge");
        Label standing = Controls.styled(Controls.paragraph("best"), "lapse-standing");
        Controls.show(solved, false);
        scope.keep(
                () -> runPlayer.timeLapse().ifPresent(frame -> {
                    generation.setText(Words.say("generation", frame.trails().generation()));
                    standing.setText(frame.standing());
                    Controls.show(solved, frame.solvedIn().isPresent());
                }),
                runPlayer.stepData());
        Node picture = TimeLapsePicture.of(scope, playback, runPlayer);
        Node figures = Controls.row(generation, solved, Controls.spring(), standing);
        return heading.map(top -> Controls.card(id, name, picture, top, picture, figures))
                .orElseGet(() -> Controls.card(id, name, picture, figures, picture, TrailKey.create()));
    }
}
