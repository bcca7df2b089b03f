package genearcade.ui.tab;

import genearcade.lesson.PanelName;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.ViewSwitcher;
import genearcade.ui.lesson.LessonViewModel;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.BreedingPanel;
import genearcade.ui.panel.ChartPanel;
import genearcade.ui.panel.PopulationPanel;
import genearcade.ui.panel.SidePanel;
import genearcade.ui.panel.StagePanel;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.TabState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays out a lesson tab's panels: all at once or, where the text is large for the window, the lesson and one picture. */
final class LessonLayout {
    private enum Picture {
        STAGE,
        POPULATION,
        CHART,
        BREEDING
    }

    private final GridPane grid = Grids.of(List.of(), List.of());
    private final List<Double> rows;
    private final SidePanel side;
    private final ChartPanel chart;
    private final Map<Picture, Node> pictures;
    private final ViewSwitcher<Picture> switcher = new ViewSwitcher<>("panel.", List.of(Picture.values()), this::show);
    private final StackPane frame = new StackPane();
    private final VBox single = new VBox(switcher.root(), frame);
    private Picture shown = Picture.STAGE;
    private boolean narrow = true;

    /** A {@code tiny} population is given the room to be seen whole. */
    LessonLayout(Theme theme, Playback playback, SidePanel side, boolean tiny) {
        rows = tiny ? List.of(29.0, 24.0, 47.0) : List.of(24.5, 26.5, 49.0);
        RunPlayer runPlayer = playback.runPlayers().get(0);
        this.side = side;
        chart = new ChartPanel(theme, playback, runPlayer);
        pictures = Map.of(
                Picture.STAGE,
                new StagePanel(theme, playback, runPlayer).root(),
                Picture.POPULATION,
                new PopulationPanel(theme, playback, runPlayer).root(),
                Picture.CHART,
                chart.root(),
                Picture.BREEDING,
                new BreedingPanel(theme, playback, runPlayer).root());
        single.getStyleClass().add("sheet");
        single.setMinSize(0, 0);
        frame.setMinSize(0, 0);
        VBox.setVgrow(frame, Priority.ALWAYS);
        grid.getChildren().add(side.root());
        arrange(false);
        // The picture that tells of a step must be in sight when the viewer takes it.
        playback.tabState()
                .addListener((any, before, now) -> now.map(TabState::first)
                        .filter(at -> before.isPresent()
                                && (!at.finished() || at.inspection().isPresent()))
                        .ifPresent(at -> show(Picture.BREEDING)));
    }

    GridPane root() {
        return grid;
    }

    SidePanel side() {
        return side;
    }

    void follow(LessonViewModel guide) {
        Controls.watch(guide.pointing(), this::point);
        guide.busy().addListener((any, before, busy) -> {
            if (busy) {
                side.showLesson();
            }
        });
        guide.progress().addListener((any, before, now) -> {
            if (guide.answer().settled() && !before.answer(guide.step()).settled()) {
                side.showLesson();
            }
        });
    }

    void arrange(boolean narrowed) {
        if (narrow == narrowed) {
            return;
        }
        narrow = narrowed;
        grid.getChildren().retainAll(side.root());
        frame.getChildren().clear();
        GridPane.setConstraints(side.root(), 0, 0, 1, narrow ? 1 : 3);
        if (narrow) {
            Grids.divide(grid, List.of(32.0, 68.0), List.of(100.0));
            grid.add(single, 1, 0, 1, 1);
            show(shown);
        } else {
            Grids.divide(grid, List.of(23.0, 42.0, 35.0), rows);
            grid.add(node(Picture.STAGE), 1, 0, 1, 2);
            grid.add(node(Picture.POPULATION), 2, 0, 1, 1);
            grid.add(node(Picture.CHART), 2, 1, 1, 1);
            grid.add(node(Picture.BREEDING), 1, 2, 2, 1);
        }
    }

    private void point(Optional<PanelName> spot) {
        Optional<Picture> picture = spot.map(at -> switch (at) {
            case STAGE -> Picture.STAGE;
            case POPULATION -> Picture.POPULATION;
            case BREEDING -> Picture.BREEDING;
            case CHART, GOAL, DIVERSITY, RESULTS -> Picture.CHART;
        });
        PanelHighlight.at(picture.map(this::node).stream().toList(), pictures.values());
        picture.ifPresent(this::show);
        spot.filter(any -> shown == Picture.CHART)
                .ifPresent(at -> chart.show(
                        at == PanelName.GOAL
                                ? ChartPanel.View.MEASURE
                                : at == PanelName.DIVERSITY ? ChartPanel.View.DIVERSITY : ChartPanel.View.FITNESS));
    }

    private void show(Picture picture) {
        shown = picture;
        switcher.show(picture);
        if (narrow && !frame.getChildren().contains(node(picture))) {
            frame.getChildren().setAll(node(picture));
        }
    }

    private Node node(Picture picture) {
        return Objects.requireNonNull(pictures.get(picture));
    }
}
