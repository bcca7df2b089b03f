package genearcade.ui.playback.view;

import genearcade.ui.picture.StepViewData;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Several runs where room is short, as at a projector: the games in a row, over the step of one of them. */
public final class RunsOverStep {
    private RunsOverStep() {}

    public static GridPane of(
            ViewScope scope,
            Playback playback,
            IntFunction<String> ids,
            IntFunction<String> names,
            Function<StepViewData, String> caption) {
        int count = playback.runPlayers().size();
        GridPane root = Grids.of(Grids.equal(count), List.of(51.0, 49.0));
        List<Node> games = new ArrayList<>();
        List<Node> steps = new ArrayList<>();
        for (RunPlayer runPlayer : playback.runPlayers()) {
            int index = games.size();

            String name = names.apply(index);
            Label generation = Controls.paragraph("note");
            Label headline = Controls.paragraph("headline");
            scope.follow(runPlayer.stepData(), stepData -> {
                generation.setText(
                        Words.say("generation", stepData.viewState().run().number()));
                headline.setText(Words.say("compare.plan", name, caption.apply(stepData)));
            });
            games.add(RunCard.of(
                    scope,
                    playback,
                    index,
                    ids.apply(index),
                    name,
                    Controls.paragraph(Words.say("tab.lesson", index + 1, name), "heading"),
                    generation));
            games.get(index).setOnMouseClicked(click -> playback.feature(index));
            root.add(games.get(index), index, 0);
            Node diagram = RunPictures.diagram(scope, playback, runPlayer);
            steps.add(Controls.card("breeding", Words.say("panel.breeding"), diagram, headline, diagram));
            GridPane.setConstraints(steps.get(index), 0, 1, count, 1);
        }
        scope.keep(
                () -> {
                    int shown = playback.featured()
                            .get()
                            .orElse(playback.tabState()
                                    .get()
                                    .map(at -> Math.max(0, at.round() - 2) % count)
                                    .orElse(0));
                    games.forEach(game -> game.pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("pointed"), game.equals(games.get(shown))));
                    if (!root.getChildren().contains(steps.get(shown))) {
                        root.getChildren().removeAll(steps);
                        root.getChildren().add(steps.get(shown));
                    }
                },
                playback.tabState(),
                playback.featured());
        return root;
    }
}
