package genearcade.ui.run;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.StackPane;

/** The run as a whole: its population or one of its charts, under the list that chooses. */
final class SummaryPanel {
    private SummaryPanel() {}

    static Node of(ViewScope scope, RunTab tab) {
        Node chart = new ChartPanel(scope, tab).root();
        Node population = new PopulationPanel(scope, tab.playback, tab.runPlayer(), tab.screens.lineage()).root();
        StackPane body = Controls.stack();
        scope.watch(
                tab.panels.summary.map(kind -> kind == SummaryKind.POPULATION ? population : chart),
                shown -> body.getChildren().setAll(shown));
        return Controls.card("run", Words.say("panel.run"), body, Controls.notProjected(kinds(scope, tab)), body);
    }

    private static Node kinds(ViewScope scope, RunTab tab) {
        ObjectProperty<SummaryKind> kind = tab.panels.summary;
        UserInputFilter inputFilter = new UserInputFilter();
        ComboBox<SummaryKind> kinds = inputFilter.choice(
                "summary-kind", List.of(SummaryKind.values()), one -> Words.name("view.", one), kind::set);
        kinds.setMinWidth(0);

        scope.keep(
                () -> inputFilter.show(() -> {
                    tab.stepData()
                            .map(stepData -> stepData.viewState().run().setup())
                            .ifPresent(setup -> Controls.setItems(
                                    kinds,
                                    Stream.of(SummaryKind.values())
                                            .filter(one -> one.fits(setup))
                                            .toList()));
                    kinds.setValue(kinds.getItems().contains(kind.get()) ? kind.get() : SummaryKind.FITNESS);
                }),
                tab.runPlayer().stepData(),
                kind);
        return Controls.named(kinds, Words.say("panel.run"));
    }
}
