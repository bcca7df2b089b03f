package genearcade.ui.panel;

import genearcade.evolution.trace.Step;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The phases, the caption and the diagram of the present step, and the choice that follows a first solve. */
public final class BreedingPanel {
    private final Playback playback;
    private final PhaseBar phases;
    private final Label headline = Controls.paragraph("headline");
    private final Label caption = Controls.caption();
    private final Label featured = Controls.label("", "note");
    private final InspectorBar inspector;
    private final GeneEditor editor;
    private final HBox header;
    private final HBox browser;
    private final HBox solved;
    private final Node root;

    public BreedingPanel(Theme theme, Playback playback, RunPlayer runPlayer) {
        this.playback = playback;
        phases = new PhaseBar(playback);
        browser = Controls.row(
                Controls.iconButton("control.previous-child", Feather.CHEVRON_LEFT, () -> browse(-1)),
                featured,
                Controls.iconButton("control.next-child", Feather.CHEVRON_RIGHT, () -> browse(1)));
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
        SketchCanvas diagram = RunPictures.diagram(theme, playback, runPlayer);
        Button inside = Controls.shrinking(Controls.button(
                "control.look-inside",
                Feather.SEARCH,
                () -> playback.commands().look(position -> position.watching(StageCast.subjectOf(position)))));
        Controls.watch(runPlayer.moment(), moment -> inside.setDisable(moment.isEmpty()));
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
        Controls.follow(runPlayer.moment(), this::show);
    }

    public Node root() {
        return root;
    }

    private void show(StepViewData moment) {
        ViewState position = moment.position();
        phases.show(position.run().setup().phases(), position);
        Optional<Inspection> editing = position.inspection().filter(look -> look.view() == Inspection.View.EDIT);
        Controls.show(header.getParent(), position.inspection().isEmpty());
        Controls.show(inspector.root(), position.inspection().isPresent());
        Controls.show(editor.root(), editing.isPresent());
        position.inspection().ifPresent(inspector::show);
        editing.ifPresent(look -> editor.show(moment, look));
        Diagram diagram = Diagram.of(moment);
        headline.setText(diagram.headline());
        caption.setText(diagram.caption());
        Controls.show(solved, position.atFirstSolve());
        Controls.show(browser, choices(position) > 1);
        featured.setText(
                amongMutants(position)
                        ? Words.say("breeding.mutant", position.mutant() + 1, choices(position))
                        : Words.say("breeding.child", position.child() + 1, choices(position)));
    }

    private void browse(int by) {
        playback.commands().look(position -> {
            int count = Math.max(1, choices(position));
            return amongMutants(position)
                    ? position.withMutant(Math.floorMod(position.mutant() + by, count))
                    : position.withChild(Math.floorMod(position.child() + by, count));
        });
    }

    private static boolean amongMutants(ViewState position) {
        return position.step() instanceof Step.MembersMutated;
    }

    /** How many children or mutants this step would look different for. */
    private static int choices(ViewState position) {
        if (position.watched().isPresent() || position.atFirstSolve()) {
            return 0;
        }
        return amongMutants(position)
                ? position.mutants().size()
                : position.step().births().size();
    }
}
