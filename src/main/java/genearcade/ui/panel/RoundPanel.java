package genearcade.ui.panel;

import genearcade.experiment.Run;
import genearcade.experiment.WorldKind;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.chart.FitnessChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.paint.Sketch;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Lane;
import genearcade.ui.playback.Moment;
import genearcade.ui.playback.Playback;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One quarter of Side by side: a run's stage, its present beat, its chart and its caption. */
public final class RoundPanel {
    private final Label generation = Controls.label("", "note");
    private final Label best = Controls.label("", "best");
    private final Label solved = Controls.label(Words.say("solved"), "badge");
    private final Label caption = Controls.caption();
    private final Node root;

    public RoundPanel(Theme theme, Playback playback, Lane lane, WorldKind world, Runnable openLesson) {
        Hyperlink open = new Hyperlink(Words.say("control.open-lesson"));
        open.setId("open-" + world.key());
        open.setMinWidth(Region.USE_PREF_SIZE);
        open.setOnAction(pressed -> openLesson.run());
        Controls.show(solved, false);
        HBox header = Controls.row(
                Controls.label(Words.name("world.", world), "heading"),
                generation,
                solved,
                Controls.spring(),
                best,
                open);

        GridPane body = Grids.of(List.of(51.0, 49.0), List.of(62.0, 38.0));
        body.getStyleClass().add("quarter");
        body.add(Pictures.stage(theme, playback, lane), 0, 0, 1, 2);
        body.add(Pictures.diagram(theme, playback, lane), 1, 0);
        body.add(
                new Sketch(
                                theme,
                                (pen, box) -> lane.curve()
                                        .get()
                                        .ifPresent(curve -> new FitnessChart(curve, null).paintSmall(pen, box)),
                                lane.curve())
                        .named(Words.say("panel.chart"), () -> Pictures.describeCurve(lane)),
                1,
                1);
        caption.getStyleClass().add("brief");
        root = Controls.card("quarter-" + world.key(), Words.name("world.", world), body, header, body, caption);

        Controls.follow(
                lane.curve(),
                curve -> generation.setText(
                        Words.say("generation", curve.latest().generation())));
        Controls.follow(lane.moment(), this::show);
    }

    public Node root() {
        return root;
    }

    private void show(Moment moment) {
        Position position = moment.position();
        caption.setText(Diagram.of(moment).brief());
        // Until the new generation has played, the header keeps what the viewer has seen.
        if (position.finished()) {
            Run run = position.run();
            best.setText(Words.say(
                    "round.best",
                    moment.footage()
                            .look()
                            .measure(run.best().individual().evaluation().measure())));
            Controls.show(solved, run.winner().isPresent());
        }
    }
}
