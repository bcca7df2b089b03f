package genearcade.ui.compare;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The chart of a sweep or an ablation, under the choice between them. A sweep also has the choice of what to vary. */
final class ExperimentView {
    private ExperimentView() {}

    static QuestionView of(ViewScope scope, CompareTab tab, Question question) {
        ExperimentModel model = tab.experimentModel(question);
        SketchCanvas chart = scope.canvas(
                (pen, box) -> model.paint(pen, box, tab.navigation::watch),
                model.answer().value(),
                tab.verdictWithheld,
                tab.locked());
        chart.named(Words.say("panel.chart"), () -> Words.sentences(tab.headline(), chart.writing()));
        Label conditions = scope.text(
                Controls.withId("sweep-conditions", Controls.paragraph("note")), model::provenance, model.planned());
        Node switcher = Controls.row(ViewSwitcher.of(scope, "matters.", Question.OF_ONE_SETUP, tab.question));
        // A lesson asks its own question, and needs the room.
        scope.watch(tab.lessonOpen, open -> Controls.show(switcher, !open || !scope.projector()));
        Node picture = Controls.card(
                "sweep", Words.say("panel.chart"), chart, switcher, chart, Controls.notProjected(conditions));
        return new QuestionView(
                picture,
                question == Question.SETTING ? variations(scope, model) : Controls.row(),
                List.of(),
                List.of(picture));
    }

    private static Node variations(ViewScope scope, ExperimentModel model) {
        List<VariationChoice> variations =
                List.of(new VariationChoice(0, model::change), new VariationChoice(1, model::change));
        scope.follow(model.planned(), planned -> variations.forEach(variation -> variation.show(planned)));
        return Controls.row(
                Controls.label(Words.say("control.vary"), "heading"),
                variations.get(0).root(),
                variations.get(1).root());
    }
}
