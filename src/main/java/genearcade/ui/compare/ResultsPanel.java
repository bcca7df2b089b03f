package genearcade.ui.compare;

import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.Trial;
import genearcade.ui.picture.chart.ComparisonChart;
import genearcade.ui.picture.chart.RunDots;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** A comparison's runs as dots or, on request, as curves or a table, or else the overview of all pairings. */
final class ResultsPanel {
    /** What it can show. */
    enum View {
        RUNS,
        CURVES,
        RESULTS,
        OVERVIEW
    }

    private ResultsPanel() {}

    static Node of(ViewScope scope, CompareTab tab, ContenderLabels labels) {
        QuickestModel quickest = tab.quickest;
        SketchCanvas picture = scope.canvas(
                (pen, box) -> quickest.answer().value().get().ifPresent(results -> paint(pen, box, tab, results)),
                quickest.answer().value(),
                quickest.view);
        Label note = scope.text(
                Controls.filling(Controls.withId("results-note", Controls.paragraph("note"))),
                () -> tab.verdictWithheld.get() && quickest.view.get() == View.RESULTS ? "" : note(quickest),
                tab.verdictWithheld,
                quickest.answer().value(),
                quickest.view);
        Label differences = Controls.withId("differences", Controls.paragraph(labels.differences(), "note"));
        scope.watch(
                quickest.view,
                view -> Controls.show(
                        differences,
                        view != View.OVERVIEW && !differences.getText().isEmpty()));
        String name = Words.say("compare.view.results");
        return Controls.card(
                "results",
                name,
                picture,
                Controls.notProjected(Controls.row(
                        ViewSwitcher.of(scope, "compare.view.", List.of(View.values()), quickest.view), note)),
                picture.named(name, picture::writing),
                differences);
    }

    private static void paint(Pen pen, Box box, CompareTab tab, ComparisonResults results) {
        if (tab.quickest.view.get() == View.OVERVIEW) {
            new OverviewGrid(
                            tab.builtIns.pairings(),
                            world -> tab.builtIns.catalog(world).look(),
                            tab::ask)
                    .paint(pen, box);
        } else {
            paint(
                    pen,
                    box,
                    tab.quickest.view.get(),
                    results,
                    tab.comparisonModel.labels(results.comparison()),
                    tab.navigation::watch);
        }
    }

    /** As curves, as a table, or else as dots. */
    static void paint(
            Pen pen, Box box, View view, ComparisonResults results, ContenderLabels labels, Consumer<Trial> open) {
        switch (view) {
            case CURVES -> new ComparisonChart(results, labels.look(), labels::ink, labels::number).paint(pen, box);
            case RESULTS -> new ResultsTable(results, labels, labels.look()).paint(pen, box);
            default -> new RunDots(results, labels.look(), labels::ink, labels::numberedName, open).paint(pen, box);
        }
    }

    private static String note(QuickestModel quickest) {
        return switch (quickest.view.get()) {
            case RUNS -> Words.say("compare.runs.note");
            case CURVES -> Words.say("compare.chart.note");
            case OVERVIEW -> Words.say("overview.note");
            case RESULTS -> quickest.verdict().map(QuickestVerdict::detail).orElse("");
        };
    }
}
