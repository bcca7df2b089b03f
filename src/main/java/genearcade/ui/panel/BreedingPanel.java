package genearcade.ui.panel;

import genearcade.evolution.trace.Step;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.Sketch;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Lane;
import genearcade.ui.playback.Moment;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.Cast;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The phases, the caption and the diagram of the present step, and the choice that follows a first solve. */
public final class BreedingPanel {
    private final Playback playback;
    private final PhaseBar phases;
    private final Label caption = Controls.caption();
    private final Label featured = Controls.label("", "note");
    private final InspectorBar inspector;
    private final GeneEditor editor;
    private final HBox header;
    private final HBox browser;
    private final HBox solved;
    private final Node root;

    public BreedingPanel(Theme theme, Playback playback, Lane lane) {
        this.playback = playback;
        phases = new PhaseBar(playback);
        browser = Controls.row(
                Controls.iconButton("control.previous-child", Feather.CHEVRON_LEFT, () -> browse(-1)),
                featured,
                Controls.iconButton("control.next-child", Feather.CHEVRON_RIGHT, () -> browse(1)));
        solved = Controls.row(
                Controls.label(Words.say("solved"), "badge"),
                Controls.shrinking(
                        Controls.button("control.keep-evolving", Feather.TRENDING_UP, playback.moves()::keepEvolving)),
                Controls.shrinking(Controls.button(
                        "control.new-seed",
                        Feather.SHUFFLE,
                        () -> playback.moves().restart(SeedField::nextSeed))));

        Controls.show(browser, false);
        Controls.show(solved, false);
        Sketch diagram = Pictures.diagram(theme, playback, lane);
        Button inside = Controls.shrinking(Controls.button(
                "control.look-inside",
                Feather.SEARCH,
                () -> playback.moves().look(position -> position.watching(Cast.subjectOf(position)))));
        Controls.watch(lane.moment(), moment -> inside.setDisable(moment.isEmpty()));
        header = Controls.row(phases.root(), Controls.spring(), browser, solved, inside);
        header.getStyleClass().add("offer");
        inspector = new InspectorBar(playback);
        editor = new GeneEditor(playback);
        Stream.of(inspector.root(), editor.root()).forEach(node -> Controls.show(node, false));
        root = Controls.card(
                "breeding",
                Words.say("panel.breeding"),
                diagram,
                header,
                inspector.root(),
                caption,
                diagram,
                editor.root());
        Controls.follow(lane.moment(), this::show);
    }

    public Node root() {
        return root;
    }

    private void show(Moment moment) {
        Position position = moment.position();
        phases.show(position.run().setup().phases(), position);
        Optional<Inspection> editing = position.inspection().filter(look -> look.view() == Inspection.View.EDIT);
        Controls.show(header, position.inspection().isEmpty());
        Controls.show(inspector.root(), position.inspection().isPresent());
        Controls.show(editor.root(), editing.isPresent());
        position.inspection().ifPresent(inspector::show);
        editing.ifPresent(look -> editor.show(moment, look));
        caption.setText(Diagram.of(moment).caption());
        Controls.show(solved, position.atFirstSolve());
        Controls.show(browser, choices(position) > 1);
        featured.setText(
                amongMutants(position)
                        ? Words.say("breeding.mutant", position.mutant() + 1, choices(position))
                        : Words.say("breeding.child", position.child() + 1, choices(position)));
    }

    private void browse(int by) {
        playback.moves().look(position -> {
            int count = Math.max(1, choices(position));
            return amongMutants(position)
                    ? position.withMutant(Math.floorMod(position.mutant() + by, count))
                    : position.withChild(Math.floorMod(position.child() + by, count));
        });
    }

    private static boolean amongMutants(Position position) {
        return position.step() instanceof Step.MembersMutated;
    }

    /** How many children or mutants this step would look different for. */
    private static int choices(Position position) {
        if (position.watched().isPresent() || position.atFirstSolve()) {
            return 0;
        }
        return amongMutants(position)
                ? position.mutants().size()
                : position.step().births().size();
    }
}
