package genearcade.ui.panel;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.chart.FitnessChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One quarter of Side by side: a run's stage, its present beat, its chart and its caption. */
public final class SideBySidePanel {
    private final Label generation = Controls.label("", "note");
    private final Label best = Controls.paragraph("note");
    private final Label replacement = Controls.paragraph(Words.say("round.replaced"), "note");
    private final Label solved = Controls.label(Words.say("solved"), "badge");
    private final Label caption = Controls.paragraph("headline");
    private final Node root;

    public SideBySidePanel(Theme theme, Playback playback, RunPlayer runPlayer, WorldKind world, Runnable openLesson) {
        Hyperlink open = new Hyperlink(Words.say("control.open-lesson"));
        open.setId("open-" + world.key());
        open.setMinWidth(Region.USE_PREF_SIZE);
        open.setOnAction(pressed -> openLesson.run());
        Controls.show(solved, false);
        Controls.show(replacement, false);
        HBox header = Controls.row(
                Controls.label(Words.name("world.", world), "heading"), generation, solved, Controls.spring(), open);

        GridPane body = Grids.of(List.of(52.0, 48.0), List.of(100.0));
        body.getStyleClass().add("quarter");
        Node chart = new SketchCanvas(
                        theme,
                        (pen, box) -> runPlayer
                                .curve()
                                .get()
                                .ifPresent(curve -> new FitnessChart(curve, null).paintSmall(pen, box)),
                        runPlayer.curve())
                .named(Words.say("panel.chart"), () -> RunPictures.describeCurve(runPlayer));
        chart.getStyleClass().add("small-chart");
        Node diagram = RunPictures.diagram(theme, playback, runPlayer);
        Node stage = RunPictures.stage(theme, playback, runPlayer, false);
        body.add(Controls.column("game", stage, stage, best, replacement), 0, 0);
        body.add(Controls.column("genes", diagram, diagram, chart), 1, 0);
        // In a low window the step's picture needs the chart's room.
        body.heightProperty()
                .addListener((any, before, now) -> Controls.show(chart, now.doubleValue() > 275 * theme.scale()));
        root = Controls.card("quarter-" + world.key(), Words.name("world.", world), body, header, caption, body);
        playback.progress()
                .addListener((any, before, now) -> now.ifPresent(share -> runPlayer
                        .curve()
                        .get()
                        .ifPresent(curve -> generation.setText(
                                Words.say("generation", curve.latest().generation())))));
        Controls.follow(runPlayer.moment(), this::show);
    }

    public Node root() {
        return root;
    }

    private void show(StepViewData moment) {
        ViewState position = moment.position();
        caption.setText(Diagram.of(moment).headline());
        generation.setText(
                position.passed() > 0
                        ? Words.say("generation.skipped", position.run().number(), position.passed())
                        : Words.say("generation", position.run().number()));
        // The four beats leave out this scheme's replacement, which is the only step in which fitness counts.
        boolean replaced = position.phase() == Phase.MUTATE && position.phases().contains(Phase.REPLACE);
        Controls.show(replacement, replaced);
        Controls.show(best, !replaced);
        // Until the new generation has played, the header keeps what the viewer has seen.
        if (position.finished()) {
            Run run = position.run();
            best.setText(Words.say(
                    "round.best",
                    moment.stageReplay().look().measure(run.best().individual().evaluation())));
            Controls.show(solved, run.winner().isPresent());
        }
    }
}
