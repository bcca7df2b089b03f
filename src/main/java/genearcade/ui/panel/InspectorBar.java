package genearcade.ui.panel;

import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The questions that can be asked about the selected individual. It takes the place of the phases. */
final class InspectorBar {
    private final Label name = Controls.label("", "heading");
    private final ViewSwitcher<Inspection.View> views;
    private final Button visit;
    private final HBox root;

    InspectorBar(Playback playback) {
        views = new ViewSwitcher<>("inspect.", List.of(Inspection.View.values()), playback.commands()::inspect);
        visit = Controls.shrinking(Controls.button(
                "control.visit",
                Feather.CORNER_UP_LEFT,
                () -> playback.commands().look(ViewState::atGenesOrigin)));
        root = Controls.row(
                name,
                views.root(),
                Controls.spring(),
                visit,
                Controls.shrinking(Controls.button(
                        "control.close",
                        Feather.X,
                        () -> playback.commands().look(position -> position.in(position.phase())))));
        root.getStyleClass().add("offer");
    }

    Node root() {
        return root;
    }

    void show(Inspection inspection) {
        name.setText(Words.individual(inspection.individual()));
        views.show(inspection.view());
        Controls.show(visit, inspection.view() == Inspection.View.ORIGIN);
    }
}
