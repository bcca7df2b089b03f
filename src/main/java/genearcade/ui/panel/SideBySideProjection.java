package genearcade.ui.panel;

import genearcade.experiment.settings.WorldKind;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Side by side for the back row: the four games, over the step of one of them. They take turns until one is chosen. */
public final class SideBySideProjection {
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");

    private final GridPane root;
    private final List<Node> games = new ArrayList<>();
    private final List<Node> steps = new ArrayList<>();
    private OptionalInt chosen = OptionalInt.empty();

    public SideBySideProjection(Theme theme, Playback playback, List<WorldKind> worlds) {
        root = Grids.of(Collections.nCopies(worlds.size(), 100.0 / worlds.size()), List.of(51.0, 49.0));
        for (WorldKind world : worlds) {
            int index = games.size();
            RunPlayer runPlayer = playback.runPlayers().get(index);
            String name = Words.name("world.", world);
            Label generation = Controls.paragraph("note");
            Label headline = Controls.paragraph("headline");
            Controls.follow(runPlayer.moment(), moment -> {
                generation.setText(
                        Words.say("generation", moment.position().run().number()));
                headline.setText(Words.say("menu.part", name, Diagram.of(moment).headline()));
            });
            Node stage = RunPictures.stage(theme, playback, runPlayer, false);
            Node game = Controls.card(
                    "quarter-" + world.key(),
                    name,
                    stage,
                    Controls.paragraph(Words.say("tab.lesson", index + 1, name), "heading"),
                    stage,
                    generation);
            game.setOnMouseClicked(click -> choose(index));
            games.add(game);
            root.add(game, index, 0);
            Node diagram = RunPictures.diagram(theme, playback, runPlayer);
            steps.add(Controls.card("breeding", Words.say("panel.breeding"), diagram, headline, diagram));
            GridPane.setConstraints(steps.get(index), 0, 1, worlds.size(), 1);
        }
        Controls.follow(playback.tabState(), at -> discuss(chosen.orElse(Math.max(0, at.round() - 2) % worlds.size())));
    }

    public Node root() {
        return root;
    }

    /** Choosing the same one again lets them take turns again. */
    public void choose(int index) {
        if (index < games.size()) {
            chosen = chosen.equals(OptionalInt.of(index)) ? OptionalInt.empty() : OptionalInt.of(index);
            discuss(index);
        }
    }

    private void discuss(int index) {
        games.forEach(game -> game.pseudoClassStateChanged(POINTED, game.equals(games.get(index))));
        if (!root.getChildren().contains(steps.get(index))) {
            root.getChildren().removeAll(steps);
            root.getChildren().add(steps.get(index));
        }
    }
}
