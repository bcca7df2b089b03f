package genearcade.ui.panel;

import genearcade.experiment.compare.CarryOver;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.SummaryHistory;
import genearcade.experiment.settings.Setup;
import genearcade.ui.chart.CarryOverChart;
import genearcade.ui.controls.WorkProgress;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import genearcade.ui.work.TaskRunner;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** How each generation's fittest does on its own levels and on unseen ones. It plays those only while it is on show. */
final class UnseenLevelsPanel {
    /** The curve has from this many points to twice as many. */
    private static final int POINTS = 16;

    private final RunPlayer runPlayer;
    private final LiveResult<List<CarryOver.Point>> curve;
    private final Node root;

    /** By the very summary, which a run's branches do not share. Only the background thread touches it. */
    private final IdentityHashMap<GenerationSummary, CarryOver.Point> known = new IdentityHashMap<>();

    private @Nullable SummaryHistory surveyed;

    UnseenLevelsPanel(Theme theme, Playback playback, RunPlayer runPlayer, TaskRunner surveys) {
        this.runPlayer = runPlayer;
        curve = new LiveResult<>(surveys, failure -> playback.tell(Words.failure(failure)));
        SketchCanvas chart = new SketchCanvas(
                theme,
                (pen, box) -> curve.value().get().ifPresent(points -> {
                    Setup setup = runPlayer
                            .moment()
                            .get()
                            .orElseThrow()
                            .position()
                            .run()
                            .setup();
                    new CarryOverChart(List.of(new CarryOverChart.Curves("", points)), setup.world(), false)
                            .paint(pen, box);
                }),
                curve.value());
        chart.named(Words.say("view.unseen"), chart::writing);
        Node progress = WorkProgress.small(curve, this::survey);
        // It lies over the chart's corner, since it comes and goes with every generation.
        StackPane pane = new StackPane(chart, new Group(progress));
        pane.setAlignment(Pos.TOP_RIGHT);
        pane.setId("unseen-curves");
        pane.setMinSize(0, 0);
        root = pane;
        runPlayer.moment().addListener((any, before, now) -> follow());
        root.sceneProperty().addListener((any, before, now) -> follow());
    }

    Node root() {
        return root;
    }

    private void follow() {
        Optional<SummaryHistory> wanted =
                runPlayer.moment().get().map(moment -> moment.position().history());
        if (root.getScene() == null) {
            curve.clear();
            surveyed = null;
        } else if (wanted.isPresent() && !wanted.get().equals(surveyed)) {
            survey();
        }
    }

    private void survey() {
        runPlayer.moment().get().map(StepViewData::position).ifPresent(position -> {
            surveyed = position.history();
            curve.start(reporter -> reporter.publish(points(position, reporter::progress)));
        });
    }

    private List<CarryOver.Point> points(ViewState position, DoubleConsumer progress) {
        Timeline line = position.place().timeline();
        List<GenerationSummary> all = position.history().summaries();
        // A power of two, so that most points are the same ones from one generation to the next.
        int stride = Math.max(1, Integer.highestOneBit(all.size() / POINTS));
        List<GenerationSummary> sampled = all.stream()
                .filter(summary -> summary.generation() >= line.origin().number())
                .filter(summary -> (summary.generation() - 1) % stride == 0 || summary.generation() == all.size())
                .toList();
        List<CarryOver.Point> points = new ArrayList<>();
        for (GenerationSummary summary : sampled) {
            progress.accept((double) points.size() / sampled.size());
            points.add(known.computeIfAbsent(summary, any -> {
                Run run = line.at(summary.generation());
                return CarryOver.Point.of(run, run.generation().fittest());
            }));
        }
        known.values().retainAll(points);
        return points;
    }
}
