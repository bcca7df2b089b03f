package genearcade.ui.panel;

import genearcade.evolution.genome.GeneSpace;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.chart.ChartData;
import genearcade.ui.chart.DiversityChart;
import genearcade.ui.chart.FitnessChart;
import genearcade.ui.chart.ScorePartsChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import genearcade.world.breakout.Breakout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A lesson tab's charts. A click on one goes to that generation, and a menu leads back to futures that were left. */
public final class ChartPanel {
    /** What it can show. */
    public enum View {
        FITNESS,
        MEASURE,
        DIVERSITY,
        UNSEEN,
        LANDSCAPE
    }

    private final Playback playback;
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.FITNESS);
    private final ComboBox<View> views = Controls.choice(kind -> Words.name("view.", kind));
    private final MenuButton others = new MenuButton(Words.say("control.return"));
    private final BooleanProperty wantsWidth = new SimpleBooleanProperty();
    private final Node root;

    public ChartPanel(Theme theme, Playback playback, RunPlayer runPlayer, TaskRunner surveys) {
        this.playback = playback;
        SketchCanvas chart = new SketchCanvas(
                        theme,
                        (pen, box) -> runPlayer
                                .curve()
                                .get()
                                .ifPresent(curve -> paint(
                                        pen,
                                        box,
                                        curve,
                                        runPlayer.moment().get().orElseThrow())),
                        runPlayer.curve(),
                        view)
                .named(Words.say("panel.chart"), () -> RunPictures.describeCurve(runPlayer));
        others.setId("return");
        others.setMinWidth(Region.USE_PREF_SIZE);
        Controls.show(others, false);
        views.setId("chart-kind");
        views.setAccessibleText(Words.say("panel.chart"));
        views.getItems().setAll(View.values());
        UserInputFilter inputFilter = new UserInputFilter();
        inputFilter.onInput(views.valueProperty(), view::set);
        views.setMinWidth(0);
        views.setMaxWidth(Double.MAX_VALUE);
        others.setMaxWidth(Double.MAX_VALUE);
        StackPane picture = new StackPane();
        picture.setMinSize(0, 0);
        root = Controls.column(
                "chart", picture, Controls.notProjected(views), picture, Controls.notProjected(new VBox(others)));
        Map<View, Node> surveyed = new EnumMap<>(View.class);
        Controls.watch(view, now -> {
            inputFilter.show(() -> views.setValue(now));
            picture.getChildren()
                    .setAll(
                            switch (now) {
                                case LANDSCAPE ->
                                    surveyed.computeIfAbsent(
                                            now, any -> new LandscapePanel(theme, playback, runPlayer, surveys).root());
                                case UNSEEN ->
                                    surveyed.computeIfAbsent(
                                            now,
                                            any -> new UnseenLevelsPanel(theme, playback, runPlayer, surveys).root());
                                default -> chart;
                            });
        });
        wantsWidth.bind(view.isEqualTo(View.LANDSCAPE).and(root.parentProperty().isNotNull()));
        Controls.follow(runPlayer.moment(), moment -> {
            list(moment.position().place());
            List<View> offered = Stream.of(View.values())
                    .filter(kind -> kind != View.LANDSCAPE
                            || moment.position().run().setup().space() instanceof GeneSpace.Real)
                    .toList();
            if (!offered.contains(view.get())) {
                view.set(View.FITNESS);
            }
            inputFilter.show(() -> {
                Controls.setItems(views, offered);
                views.setValue(view.get());
            });
        });
    }

    public Node root() {
        return root;
    }

    ObservableValue<Boolean> wantsWidth() {
        return wantsWidth;
    }

    public void show(View wanted) {

        view.set(wanted);
    }

    private void paint(Pen pen, Box box, ChartData curve, StepViewData moment) {
        switch (view.get()) {
            case UNSEEN, LANDSCAPE -> {}
            case FITNESS -> new FitnessChart(curve, playback.commands()::goTo).paint(pen, box);
            case MEASURE -> {
                // After a change of settings, earlier generations may have been paid in another way.
                if (moment.position().run().setup().arena().fitness().equals(Breakout.STILLNESS)
                        && curve.changes().isEmpty()) {
                    new ScorePartsChart(curve, Breakout.STILLNESS_POINTS, playback.commands()::goTo).paint(pen, box);
                } else {
                    new FitnessChart(curve, playback.commands()::goTo)
                            .paintWithMeasure(pen, box, moment.stageReplay().look());
                }
            }
            case DIVERSITY ->
                new DiversityChart(
                                curve,
                                GenomeArt.of(moment.stageReplay())
                                        .geneNames(moment.position()
                                                .population()
                                                .get(0)
                                                .genome()
                                                .length()),
                                playback.commands()::goTo)
                        .paint(pen, box);
        }
    }

    private void list(HistoryCursor place) {
        Controls.show(others, !place.others().isEmpty());
        others.getItems().clear();
        for (Timeline other : place.others()) {
            int shared = other.sharedWith(place.timeline());
            Run tip = other.tip();
            String best = Words.fitness(tip.best().individual().fitness());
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
