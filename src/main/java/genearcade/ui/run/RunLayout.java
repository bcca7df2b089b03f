package genearcade.ui.run;

import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.lesson.PanelName;
import genearcade.ui.lesson.LessonHostView;
import genearcade.ui.lesson.PanelHighlight;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.TabState;
import genearcade.ui.playback.view.ControlBar;
import genearcade.ui.playback.view.SeedField;
import genearcade.ui.run.bodies.BodyScreen;
import genearcade.ui.run.bodies.BodyScreenViews;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.tab.TabViews;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** Lays out a run's tab: the lesson, the game with the run beside it, and the step below. A projector shows the game over one picture. */
final class RunLayout {
    /** What the step's panel needs, in a drawing's units. */
    private static final double STEP_HEIGHT = 238;

    private final GridPane grid = Controls.styled(Grids.of(List.of(), List.of()), "panels");
    private final ViewScope scope;
    private final RunTab tab;
    private final LessonHostView lesson;
    private final Node side;
    private final Node stage;
    private final Node summary;
    private final Node breeding;
    private final Node controls;
    private final Node bodyScreen;

    RunLayout(ViewScope scope, RunTab tab) {
        this.scope = scope;
        this.tab = tab;
        lesson = new LessonHostView(
                scope,
                tab.lessonHost,
                () -> grid.getChildren().stream()
                        .filter(panel -> !panel.equals(sidePanel()))
                        .toList());
        side = new SidePanel(scope, tab, lesson).root();
        stage = new StagePanel(scope, tab.playback, tab.runPlayer()).root();
        summary = SummaryPanel.of(scope, tab);
        breeding = new BreedingPanel(scope, tab.playback, tab.runPlayer()).root();
        controls = ControlRunsPanel.of(scope, tab.controlRuns);
        bodyScreen = BodyScreenViews.panel(scope, tab.screens);
        scope.keep(
                this::arrange,
                tab.screens.shown(),
                tab.screens.lineage(),
                tab.playback.manualPlay(),
                tab.panels.pointed,
                tab.panels.side,
                tab.playback.timeLapse(),
                tab.controlRuns.shown());
        scope.onChange(
                this::divide, grid.layoutBoundsProperty(), scope.narrow(), tab.panels.summary, tab.playback.tabState());
    }

    TabViews views() {
        Button reopen = Controls.withId(
                "show-lesson", Controls.iconButton("control.open-lesson-again", Feather.BOOK_OPEN, tab::revealLesson));
        HBox beside = Controls.row(
                Controls.notProjected(GenerationSlider.of(scope, tab.playback)),
                BodyScreenViews.chooser(scope, tab.screens));
        tab.beTheAlgorithm
                .filter(any -> !scope.projector())
                .ifPresent(open ->
                        beside.getChildren().add(Controls.button("hand.be-the-algorithm", Feather.SCISSORS, open)));
        // The counter can take two lines, and so gives way first.
        beside.setMinWidth(Region.USE_COMPUTED_SIZE);
        ControlBar bar = new ControlBar(scope, tab.playback, RunLayout::generation, beside);
        scope.keep(
                () -> {
                    Controls.show(reopen, closed());
                    bar.leading(!tab.lessonLeads());
                },
                tab.panels.side,
                tab.lessonHost.away());
        return new TabViews(
                Banners.under(grid, scope, tab.playback.notice()),
                Controls.row(
                        reopen, tab.offersSettings() ? settingsButton() : new SeedField(scope, tab.playback).root()),
                Optional.of(bar.root()),
                () -> lesson.panel().filter(any -> !closed()));
    }

    private Node sidePanel() {
        return side;
    }

    private boolean closed() {
        return tab.panels.side.get() == PanelChoices.Side.CLOSED;
    }

    /** Says what is running, and leads to where that is changed. */
    private Node settingsButton() {
        Button button = Controls.shrinking(Controls.button(
                "view.settings", Feather.SLIDERS, () -> tab.panels.side.set(PanelChoices.Side.SETTINGS)));
        button.setMnemonicParsing(false);
        Tooltip legend = new Tooltip();
        legend.textProperty().bind(button.textProperty().map(summary -> Words.say("control.summary.tooltip", summary)));
        button.setTooltip(legend);
        scope.follow(tab.playback.tabState(), at -> {
            Setup setup = at.first().run().setup();
            button.setText(Words.say(
                    "control.summary",
                    Words.say(
                            tab.catalog.edits(setup) > 0 ? "compare.edited" : "compare.plain",
                            tab.catalog.title(setup.name())),
                    SetupCatalog.levelsTitle(setup),
                    setup.get(SettingKeys.SEED)));
        });
        return Controls.withId("run-summary", button);
    }

    private static String generation(TabState at) {
        ViewState viewState = at.first();
        return Words.say(
                viewState.finished() ? "generation.games" : "generation.breeding",
                viewState.run().number(),
                viewState.history().latest().games());
    }

    private void arrange() {
        boolean lapse = tab.playback.timeLapse().get();
        Optional<Node> marked = tab.panels
                .pointed
                .get()
                .filter(any -> !lapse)
                .map(panelName ->
                        panelName == PanelName.STAGE ? stage : panelName == PanelName.BREEDING ? breeding : summary);
        PanelHighlight.at(marked.stream().toList(), List.of(stage, breeding, summary));
        List<Node> panels = panels(marked);
        // Panels that stay are left in place, so that they keep the keyboard's focus.
        List<Node> shown = closed()
                ? panels
                : Stream.concat(Stream.of(side), panels.stream()).toList();
        grid.getChildren().retainAll(shown);
        IntStream.range(0, shown.size())
                .filter(i -> !grid.getChildren().contains(shown.get(i)))
                .forEach(i -> grid.getChildren().add(i, shown.get(i)));
        place(side, 0, 0, 1, 2);
        if (panels.size() == 1) {
            place(panels.get(0), 1, 0, scope.projector() ? 1 : 2, 2);
            divide();
            return;
        }
        boolean beside = projectsLandscape();
        boolean under = lapse || (scope.projector() && !beside);
        place(stage, 1, 0, under && !scope.projector() ? 2 : 1, beside ? 2 : 1);
        place(summary, under ? 1 : 2, under ? 1 : 0, under && !scope.projector() ? 2 : 1, beside ? 2 : 1);
        place(breeding, 1, 1, scope.projector() ? 1 : 2, 1);
        divide();
    }

    /** Those beside the lesson. */
    private List<Node> panels(Optional<Node> marked) {
        if (tab.screens.shown().get() != BodyScreen.RUN) {
            // The garage gives way to the stage while its car is driven.
            return List.of(tab.playback.manualPlay().get().isPresent() ? stage : bodyScreen);
        }
        if (tab.controlRuns.shown().get()) {
            return List.of(controls);
        }
        if (tab.playback.timeLapse().get()) {
            return List.of(stage, summary);
        }
        // Thirty cars need all the room for their parts to be told apart.
        if (tab.panels.pointed.get().equals(Optional.of(PanelName.POPULATION))
                && tab.stepData()
                        .map(StepViewData::viewState)
                        .filter(at -> at.finished() && at.run().setup().evolvesBodies())
                        .isPresent()) {
            return List.of(summary);
        }
        return scope.projector()
                ? Stream.of(stage, marked.orElse(followsBuiltCar() ? summary : breeding))
                        .distinct()
                        .toList()
                : List.of(stage, summary, breeding);
    }

    /** A panel that fills the window stays so. */
    private static void place(Node panel, int column, int row, int columns, int rows) {
        if (!Objects.equals(GridPane.getColumnSpan(panel), GridPane.REMAINING)) {
            GridPane.setConstraints(panel, column, row, columns, rows);
        }
    }

    /** A projector has room for one picture, and between the steps of breeding that is the built car's place in the population. */
    private boolean followsBuiltCar() {
        return tab.panels.summary.get() == SummaryKind.POPULATION
                && tab.screens
                        .lineage()
                        .getValue()
                        .flatMap(lineage -> tab.stepData()
                                .map(StepViewData::viewState)
                                .map(at -> at.watched().map(lineage::isFounder).orElse(at.finished())))
                        .orElse(false);
    }

    /** A landscape is square, so it stands beside the game and not under it. */
    private boolean projectsLandscape() {
        return scope.projector()
                && !tab.playback.timeLapse().get()
                && tab.panels.pointed.get().equals(Optional.of(PanelName.LANDSCAPE));
    }

    private void divide() {
        double scale = scope.theme().scale();
        if (scope.projector()) {
            // An older projector is 4 by 3, and the page's buttons still need their room.
            double page = grid.getWidth() < 760 * scale ? 35 : 31;
            Grids.divide(
                    grid,
                    projectsLandscape() ? List.of(page, 57 - page, 43.0) : List.of(page, 100 - page),
                    tab.playback.timeLapse().get() ? List.of(66.0, 34.0) : List.of(50.0, 50.0));
            return;
        }
        boolean inspecting = tab.stepData()
                .flatMap(stepData -> stepData.viewState().inspection())
                .isPresent();
        double lower = Easing.clamp(
                100
                        * (STEP_HEIGHT + (inspecting || tab.draft.running().evolvesBodies() ? 60 : 0))
                        * scale
                        / Math.max(1, grid.getHeight() - 24 * scale),
                36,
                58);

        boolean wide = tab.panels.summary.get() == SummaryKind.POPULATION
                ? tab.draft.running().evolvesBodies()
                : tab.panels.summary.get() == SummaryKind.LANDSCAPE;
        List<Double> columns = scope.narrow().getValue()
                ? wide ? List.of(26.0, 38.0, 36.0) : List.of(26.0, 50.0, 24.0)
                : wide ? List.of(21.0, 44.0, 35.0) : List.of(21.0, 59.0, 20.0);
        Grids.divide(
                grid,
                closed() ? List.of(0.0, columns.get(0) + columns.get(1), columns.get(2)) : columns,
                List.of(100 - lower, lower));
    }
}
