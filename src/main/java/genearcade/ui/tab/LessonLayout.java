package genearcade.ui.tab;

import genearcade.lesson.PanelName;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Grids;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.lesson.LessonViewModel;
import genearcade.ui.paint.Easing;
import genearcade.ui.paint.Theme;
import genearcade.ui.panel.BreedingPanel;
import genearcade.ui.panel.RunPanel;
import genearcade.ui.panel.SidePanel;
import genearcade.ui.panel.StagePanel;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** Lays out a lesson tab: the lesson, the game with the run beside it, and the step below. A projector shows the game over one picture. */
final class LessonLayout {
    /** What the step's panel needs, in a drawing's units. */
    private static final double STEP_HEIGHT = 238;

    private final GridPane grid = Grids.of(List.of(), List.of());
    private final Theme theme;
    private final ObservableValue<LayoutMode> mode;
    private final SidePanel side;
    private final Node stage;
    private final RunPanel run;
    private final Node breeding;
    /** What the lesson's page is about, for as long as the run is at that page. */
    private Optional<PanelName> pointed = Optional.empty();

    private boolean inspecting;
    private boolean beside;

    /** A {@code tiny} population is shown first, since all its genes can be seen. */
    LessonLayout(
            Theme theme,
            Playback playback,
            TaskRunner surveys,
            SidePanel side,
            ObservableValue<LayoutMode> mode,
            boolean tiny) {
        RunPlayer runPlayer = playback.runPlayers().get(0);
        this.theme = theme;
        this.side = side;
        this.mode = mode;
        stage = new StagePanel(theme, playback, runPlayer, mode).root();
        run = new RunPanel(theme, playback, runPlayer, surveys);
        breeding = new BreedingPanel(theme, playback, runPlayer).root();
        if (tiny) {
            run.show(PanelName.POPULATION);
        }
        Controls.watch(mode, now -> {
            if (now == LayoutMode.PROJECTOR) {
                side.showLesson();
            }
            arrange();
        });

        grid.layoutBoundsProperty().addListener((any, before, now) -> divide());
        run.wantsWidth().addListener((any, before, now) -> divide());
        Controls.follow(playback.tabState(), at -> {
            inspecting = at.first().inspection().isPresent();
            divide();
        });
    }

    GridPane root() {
        return grid;
    }

    /** The panels on show beside the lesson. */
    List<Node> pictures() {
        return grid.getChildren().stream()
                .filter(panel -> !panel.equals(side.root()))
                .toList();
    }

    SidePanel side() {
        return side;
    }

    void follow(LessonViewModel guide) {
        Runnable point = () -> {
            // While the next page's run is on its way, the last page's picture stays.
            if (!guide.busy().get()) {
                point(guide.pointing().get());
            }
        };
        point.run();
        guide.pointing().addListener((any, before, now) -> point.run());
        guide.away().addListener((any, before, now) -> point.run());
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

    private void point(Optional<PanelName> spot) {
        pointed = spot;
        PanelHighlight.at(
                spot
                        .map(at -> at == PanelName.STAGE ? stage : at == PanelName.BREEDING ? breeding : run.root())
                        .stream()
                        .toList(),
                List.of(stage, breeding, run.root()));
        spot.ifPresent(run::show);
        arrange();
    }

    private void arrange() {
        boolean projected = mode.getValue() == LayoutMode.PROJECTOR;
        Node lower = pointed.filter(spot -> spot != PanelName.STAGE && spot != PanelName.BREEDING)
                        .isPresent()
                ? run.root()
                : breeding;
        List<Node> wanted = !projected
                ? List.of(side.root(), stage, run.root(), breeding)
                : pointed.equals(Optional.of(PanelName.STAGE))
                        ? List.of(side.root(), stage)
                        : List.of(side.root(), stage, lower);
        if (!grid.getChildren().equals(wanted) || beside != projectsLandscape()) {
            beside = projectsLandscape();
            // Panels that stay are left in place, so that they keep the keyboard's focus.
            grid.getChildren().retainAll(wanted);
            IntStream.range(0, wanted.size())
                    .filter(i -> !grid.getChildren().contains(wanted.get(i)))
                    .forEach(i -> grid.getChildren().add(i, wanted.get(i)));
            GridPane.setConstraints(side.root(), 0, 0, 1, 2);
            GridPane.setConstraints(stage, 1, 0, 1, wanted.size() == 2 || beside ? 2 : 1);
            boolean under = projected && !beside;
            GridPane.setConstraints(run.root(), under ? 1 : 2, under ? 1 : 0, 1, beside ? 2 : 1);
            GridPane.setConstraints(breeding, 1, 1, projected ? 1 : 2, 1);
        }
        divide();
    }

    /** A landscape is square, so it stands beside the game and not under it. */
    private boolean projectsLandscape() {
        return mode.getValue() == LayoutMode.PROJECTOR && pointed.equals(Optional.of(PanelName.LANDSCAPE));
    }

    private void divide() {
        double least = 100
                * (STEP_HEIGHT + (inspecting ? 60 : 0))
                * theme.scale()
                / Math.max(1, grid.getHeight() - 24 * theme.scale());
        double lower = mode.getValue() == LayoutMode.PROJECTOR ? 50 : Easing.clamp(least, 36, 58);
        boolean wide = run.wantsWidth().getValue();
        // An older projector is 4 by 3, and the page's buttons still need their room.
        double page = grid.getWidth() < 760 * theme.scale() ? 35 : 31;
        List<Double> columns = switch (mode.getValue()) {
            case WIDE -> wide ? List.of(21.0, 44.0, 35.0) : List.of(21.0, 59.0, 20.0);
            case NARROW -> wide ? List.of(26.0, 38.0, 36.0) : List.of(26.0, 50.0, 24.0);
            case PROJECTOR -> beside ? List.of(page, 57 - page, 43.0) : List.of(page, 100 - page);
        };
        Grids.divide(grid, columns, List.of(100 - lower, lower));
    }
}
