package genearcade.ui.compare;

import genearcade.ui.controls.Controls;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.RunPictures;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.story.Role;
import genearcade.ui.words.Words;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One contender as it evolves: its stage, how far its champion gets and, where there is room, its genome. */
final class ContenderCard {
    private ContenderCard() {}

    static Node of(Theme theme, Node header, ContenderLabels entrants, int index, Playback playback) {
        RunPlayer runPlayer = playback.runPlayers().get(index);
        Label standing = Controls.paragraph("note");
        Runnable update = () -> runPlayer
                .moment()
                .get()
                .ifPresent(moment -> standing.setText(Words.say(
                        "stage.measure",
                        Role.BEST.letter(),
                        moment.stageReplay().standingAt(runPlayer.frame().get()))));
        runPlayer.moment().addListener((any, before, now) -> update.run());
        runPlayer.frame().addListener((any, before, now) -> update.run());
        update.run();
        Node stage = RunPictures.stage(theme, playback, runPlayer, false);
        SketchCanvas diagram = RunPictures.diagram(theme, playback, runPlayer);
        diagram.getStyleClass().add("contender-genes");
        StackPane genes = new StackPane(diagram);
        VBox card = Controls.card(
                "card-" + (index + 1),
                entrants.fullName(index),
                stage,
                header,
                stage,
                Controls.notProjected(standing),
                Controls.notProjected(new VBox(genes)));
        // The game comes first, so the genes show only in a card that fills the window, or nearly.
        card.layoutBoundsProperty()
                .addListener((any, before, now) -> Stream.of(genes, diagram)
                        .forEach(part -> Controls.show(
                                part, now.getHeight() > 335 * theme.scale() && now.getWidth() > 290 * theme.scale())));
        return card;
    }
}
