package genearcade.ui.compare;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The chart of a sweep or an ablation, over the choice of what to vary. */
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
        Node picture =
                Controls.card("sweep", Words.say("panel.chart"), chart, chart, Controls.notProjected(conditions));
        return new QuestionView(picture, variations(scope, tab, question), List.of(), List.of(picture));
    }

    private static Node variations(ViewScope scope, CompareTab tab, Question question) {
        VariationChoice first = new VariationChoice(0, tab.sweep::change, tab::vary);
        VariationChoice second =
                new VariationChoice(1, tab.sweep::change, varied -> tab.sweep.change(plan -> plan.varying(1, varied)));
        Controls.show(second.root(), question == Question.SETTING);
        scope.follow(tab.sweep.planned(), planned -> {
            first.show(planned, question == Question.SETTING);
            second.show(planned, question == Question.SETTING);
        });
        return Controls.row(Controls.label(Words.say("control.vary"), "heading"), first.root(), second.root());
    }
}
