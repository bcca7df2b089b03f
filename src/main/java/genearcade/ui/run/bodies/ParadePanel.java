package genearcade.ui.run.bodies;

import genearcade.ui.picture.body.Parade;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The parade of the generations. */
final class ParadePanel {
    private ParadePanel() {}

    static Node of(ViewScope scope, BodyScreens screens) {
        LatestTask<Parade> task = screens.parade.parade;
        SketchCanvas picture = scope.canvas(
                        (pen, box) -> task.value()
                                .get()
                                .ifPresent(parade -> parade.paint(pen, box, screens.playback.commands()::goTo)),
                        task.value())
                .named(
                        Words.say("screen.parade"),
                        () -> task.value()
                                .get()
                                .map(parade -> CarSheet.describe(parade.latest().champion()))
                                .orElse(""));
        Label key = scope.text(
                Controls.paragraph("note"),
                () -> task.value()
                        .get()
                        .map(parade -> Words.sentences(
                                Words.say("parade.key"),
                                parade.moves().isEmpty() ? "" : Words.say("parade.key.swap"),
                                parade.censuses().stream()
                                                .anyMatch(census ->
                                                        census.builtByHand().isPresent())
                                        ? Words.say("parade.key.built")
                                        : ""))
                        .orElse(""),
                task.value());
        Node body = WorkProgress.whenSlow(picture, scope, task, screens.parade::follow);
        return Controls.card(
                "parade",
                Words.say("screen.parade"),
                body,
                Controls.paragraph(Words.say("parade.title"), "headline"),
                body,
                key);
    }
}
