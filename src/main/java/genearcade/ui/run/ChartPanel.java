package genearcade.ui.run;

import genearcade.experiment.compare.CarryOver;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.chart.CarryOverChart;
import genearcade.ui.picture.chart.ChartData;
import genearcade.ui.picture.chart.DiversityChart;
import genearcade.ui.picture.chart.FitnessChart;
import genearcade.ui.picture.chart.ResultChart;
import genearcade.ui.picture.chart.ScorePartsChart;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.view.RunPictures;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.LatestTask;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A run's charts. A click on one goes to that generation, and a menu leads back to futures that were left. */
final class ChartPanel {
    private final Playback playback;
    private final MenuButton others = Controls.withId("return", new MenuButton(Words.say("control.return")));
    private final Node root;

    ChartPanel(ViewScope scope, RunTab tab) {
        playback = tab.playback;
        RunPlayer runPlayer = tab.runPlayer();
        others.setMinWidth(Region.USE_PREF_SIZE);
        others.setMaxWidth(Double.MAX_VALUE);
        Controls.show(others, false);
        StackPane picture = Controls.stack();
        root = Controls.column("chart", picture, picture, Controls.notProjected(new VBox(others)));
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.watch(tab.panels.summary, kind -> picture.getChildren().setAll(chart(scopes.get(), tab, kind)));
        scope.follow(runPlayer.stepData(), stepData -> list(stepData.viewState().cursor()));
    }

    Node root() {
        return root;
    }

    private Node chart(ViewScope scope, RunTab tab, SummaryKind kind) {
        IntConsumer goTo = playback.commands()::goTo;
        return switch (kind) {
            case POPULATION -> new Region();
            case RESULT ->
                history(scope, tab, (pen, box, chartData, stepData) -> {
                    if (kind.fits(stepData.viewState().run().setup())
                            && chartData.founders().isEmpty()) {
                        new ResultChart(
                                        chartData,
                                        stepData.stageReplay().look(),
                                        stepData.stageReplay().arena().fitness(),
                                        goTo)
                                .paint(pen, box);
                    } else {
                        new FitnessChart(chartData, goTo).paint(pen, box);
                    }
                });
            case FITNESS ->
                history(
                        scope,
                        tab,
                        (pen, box, chartData, stepData) -> new FitnessChart(chartData, goTo).paint(pen, box));
            case MEASURE ->
                history(scope, tab, (pen, box, chartData, stepData) -> {
                    OptionalDouble points = stepData.stageReplay()
                            .look()
                            .pointsForEach(stepData.stageReplay().arena().fitness());
                    // After a change of settings, earlier generations may have been paid in another way.
                    if (points.isPresent() && chartData.changes().isEmpty()) {
                        new ScorePartsChart(chartData, points.getAsDouble(), goTo).paint(pen, box);
                    } else {
                        new FitnessChart(chartData, goTo)
                                .paintWithMeasure(
                                        pen, box, stepData.stageReplay().look());
                    }
                });
            case DIVERSITY ->
                history(
                        scope,
                        tab,
                        (pen, box, chartData, stepData) -> new DiversityChart(
                                        chartData,
                                        GenomeArt.of(stepData.stageReplay())
                                                .geneNames(stepData.viewState()
                                                        .run()
                                                        .setup()
                                                        .space()
                                                        .length()),
                                        goTo)
                                .paint(pen, box));
            case UNSEEN -> unseenLevels(scope, tab);
            case LANDSCAPE -> new LandscapePanel(scope, playback, tab.landscape).root();
        };
    }

    /** A chart that needs only the run's history. */
    private interface HistoryChart {
        void paint(Pen pen, Box box, ChartData chartData, StepViewData stepData);
    }

    private static Node history(ViewScope scope, RunTab tab, HistoryChart chart) {
        RunPlayer runPlayer = tab.runPlayer();
        return scope.canvas(
                        (pen, box) -> runPlayer
                                .chartData()
                                .get()
                                .ifPresent(chartData -> chart.paint(
                                        pen, box, chartData, tab.stepData().orElseThrow())),
                        runPlayer.chartData())
                .named(Words.say("panel.chart"), () -> RunPictures.describeCurve(runPlayer));
    }

    private static Node unseenLevels(ViewScope scope, RunTab tab) {
        LatestTask<List<CarryOver.Point>> points = tab.unseenLevels.points();
        SketchCanvas chart = scope.canvas(
                (pen, box) -> points.value()
                        .get()
                        .ifPresent(all -> new CarryOverChart(
                                        List.of(new CarryOverChart.Curves("", all)),
                                        tab.draft.running().world(),
                                        false)
                                .paint(pen, box)),
                points.value());
        scope.whileShown(chart, tab.unseenLevels::setShown);
        return Controls.withId(
                "unseen-curves",
                WorkProgress.over(
                        chart.named(Words.say("view.unseen"), chart::writing), scope, points, tab.unseenLevels::start));
    }

    private void list(HistoryCursor cursor) {
        Controls.show(others, !cursor.others().isEmpty());
        others.getItems().clear();
        for (Timeline other : cursor.others()) {
            int shared = other.sharedWith(cursor.timeline());
            Run tip = other.tip();
            String best = Scores.of(tip.setup()).brief(tip.best().individual().fitness());
            others.getItems()
                    .add(Controls.item(
                            "return-" + (others.getItems().size() + 1),
                            shared > 0
                                    ? Words.say("return.future", shared, tip.number(), best)
                                    : Words.say("return.run", tip.setup().get(SettingKeys.SEED), tip.number(), best),
                            () -> playback.commands().returnTo(other)));
        }
    }
}
