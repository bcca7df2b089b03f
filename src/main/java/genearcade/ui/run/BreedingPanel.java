package genearcade.ui.run;

import genearcade.evolution.trace.Step;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.view.PhaseBar;
import genearcade.ui.playback.view.RunPictures;
import genearcade.ui.playback.view.SeedField;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The phases, the caption and the diagram of the present step, and the choice that follows a first solve. */
final class BreedingPanel {
    private final Playback playback;
    private final PhaseBar phases;
    private final Label headline = Controls.paragraph("headline");
    private final Label caption = Controls.caption();

    private final InspectorBar inspector;
    private final GeneEditor editor;
    private final HBox header;
    private final Button browser;
    private final HBox solved;
    private final Node root;

    BreedingPanel(ViewScope scope, Playback playback, RunPlayer runPlayer) {
        this.playback = playback;
        phases = new PhaseBar(playback);
        browser = Controls.button("control.next-child", Feather.CHEVRON_RIGHT, this::browse);
        browser.setTooltip(new Tooltip(browser.getText()));
        browser.setContentDisplay(ContentDisplay.RIGHT);
        solved = Controls.row(
                Controls.label(Words.say("solved"), "badge"),
                Controls.shrinking(Controls.button(
                        "control.keep-evolving", Feather.TRENDING_UP, playback.commands()::keepEvolving)),
                Controls.shrinking(Controls.button(
                        "control.new-seed",
                        Feather.SHUFFLE,
                        () -> playback.commands().restart(SeedField::nextSeed))));

        Controls.show(browser, false);
        Controls.show(solved, false);
        SketchCanvas diagram = RunPictures.diagram(scope, playback, runPlayer);
        Button inside = Controls.shrinking(Controls.button(
                "control.look-inside",
                Feather.SEARCH,
                () -> playback.commands().look(viewState -> viewState.watching(Lineup.subjectOf(viewState)))));
        scope.watch(runPlayer.stepData(), stepData -> inside.setDisable(stepData.isEmpty()));
        header = Controls.row(phases.root(), Controls.spring(), browser, solved, inside);
        header.getStyleClass().add("offer");
        inspector = new InspectorBar(playback);
        editor = new GeneEditor(playback);
        Stream.of(inspector.root(), editor.root()).forEach(node -> Controls.show(node, false));
        headline.setId("headline");
        // The figures give way first, since they can take two lines.
        caption.setPrefWidth(10);
        HBox.setHgrow(caption, Priority.ALWAYS);
        HBox words = Controls.row(headline, Controls.notProjected(caption));
        headline.maxWidthProperty()
                .bind(Bindings.when(caption.visibleProperty())
                        .then(words.widthProperty().multiply(0.45))
                        .otherwise(words.widthProperty()));
        root = Controls.card(
                "breeding",
                Words.say("panel.breeding"),
                diagram,
                Controls.notProjected(new StackPane(header)),
                inspector.root(),
                words,
                diagram,
                editor.root());
        scope.follow(runPlayer.stepData(), this::show);
    }

    Node root() {
        return root;
    }

    private void show(StepViewData stepData) {
        ViewState viewState = stepData.viewState();
        phases.show(viewState.run().setup().phases(), viewState);
        Optional<Inspection> editing =
                viewState.inspection().filter(inspection -> inspection.view() == Inspection.View.EDIT);
        Controls.show(header.getParent(), viewState.inspection().isEmpty());
        Controls.show(inspector.root(), viewState.inspection().isPresent());
        Controls.show(editor.root(), editing.isPresent());
        viewState.inspection().ifPresent(inspection -> inspector.show(inspection, viewState.watchesChild()));
        editing.ifPresent(inspection -> editor.show(stepData, inspection));
        Diagram diagram = Diagram.of(stepData);
        headline.setText(diagram.headline());
        caption.setText(diagram.caption());
        Controls.show(solved, viewState.atFirstSolve());
        Controls.show(browser, choices(viewState) > 1);
        browser.setText(
                viewState.finished() && !viewState.following()
                        ? Words.say("breeding.follow")
                        : amongMutants(viewState)
                                ? Words.say("breeding.mutant", viewState.mutant() + 1, choices(viewState))
                                : Words.say("breeding.child", viewState.child() + 1, choices(viewState)));
    }

    private void browse() {
        playback.commands().look(viewState -> {
            if (viewState.finished() && !viewState.following()) {
                return viewState.followed();
            }
            int count = Math.max(1, choices(viewState));
            return amongMutants(viewState)
                    ? viewState.withMutant((viewState.mutant() + 1) % count)
                    : viewState.withChild((viewState.child() + 1) % count);
        });
    }

    private static boolean amongMutants(ViewState viewState) {
        return viewState.step() instanceof Step.MembersMutated;
    }

    /** How many children or mutants this step would look different for. */
    private static int choices(ViewState viewState) {
        if (viewState.watched().isPresent() || viewState.atFirstSolve()) {
            return 0;
        }
        return amongMutants(viewState)
                ? viewState.mutants().size()
                : (viewState.finished()
                                ? viewState.trace().births()
                                : viewState.step().births())
                        .size();
    }
}
