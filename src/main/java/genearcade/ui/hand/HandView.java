package genearcade.ui.hand;

import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.lesson.PanelHighlight;
import genearcade.ui.picture.chart.HandRunChart;
import genearcade.ui.tab.TabViews;
import genearcade.ui.toolkit.controls.Banners;
import genearcade.ui.toolkit.controls.Celebration;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The cars, the stage and the standing against the algorithm, over the child in the making. */
final class HandView {
    private final ViewScope scope;
    private final HandTab tab;
    private final Button onward;

    HandView(ViewScope scope, HandTab tab) {
        this.scope = scope;
        this.tab = tab;
        onward = Controls.styled(Controls.button("hand.hand-on", Feather.ARROW_RIGHT, tab::forward), "accent");
        onward.setContentDisplay(ContentDisplay.RIGHT);
        onward.setMnemonicParsing(false);
    }

    TabViews views() {
        GridPane grid = Controls.styled(
                Grids.of(
                        scope.projector() ? List.of(48.0, 52.0) : List.of(33.0, 47.0, 20.0),
                        scope.projector() ? List.of(56.0, 44.0) : List.of(61.0, 39.0)),
                "panels");
        Node cars = cars();
        Node stage = stage();
        Node child = child();
        Node standing = standing();
        grid.addRow(0, cars, stage);
        // A projector has room for two panels, and nobody picks a car while a child drives.
        grid.add(standing, scope.projector() ? 0 : 2, 0);
        grid.add(child, 0, 1, grid.getColumnCount(), 1);
        scope.watch(tab.scene, scene -> {
            boolean born = scene.flatMap(shown -> shown.state().birth()).isPresent();
            cars.setVisible(!scope.projector() || !born);
            standing.setVisible(!scope.projector() || born);
        });
        scope.follow(
                tab.scene,
                scene -> PanelHighlight.at(
                        List.of(
                                scene.state().canEdit()
                                        ? child
                                        : scene.state().birth().isPresent() ? stage : cars),
                        List.of(cars, stage, child)));
        // Enter then always takes what is on offer.
        scope.whileShown(onward, shown -> {
            if (shown) {
                Platform.runLater(onward::requestFocus);
            }
        });
        return new TabViews(
                Banners.under(grid, scope, tab.notice),
                label(
                        Controls.withId("hand-mark", Controls.label("", "note")),
                        scene -> Words.say("hand.mark", scene.run().setup().get(SettingKeys.SEED))),
                Optional.of(controls()));
    }

    private Node cars() {
        SketchCanvas list = picture(
                "hand.panel.cars",
                (pen, box, scene) -> new CarList(scene, this::steer).paint(pen, box),
                scene -> scene.state().cars().stream()
                        .map(car -> Words.individual(car) + " " + scene.score(car) + ": "
                                + new HandWords(scene).genes(car.genome()))
                        .collect(Collectors.joining("\n")));
        return Controls.card("hand-cars", Words.say("hand.panel.cars"), list, list);
    }

    private Node stage() {
        SketchCanvas stage = picture(
                "panel.stage",
                (pen, box, scene) -> scene.replay().paint(pen, box, tab.frame.get()),
                scene -> scene.replay().lineup().title());
        scope.onChange(stage::redraw, tab.frame);
        StackPane place = Controls.stack(stage);
        scope.onClose(tab.scene.subscribe((before, now) -> {
            if (now.filter(HandScene::justSolved).isPresent() && !tab.reducedMotion()) {
                Celebration.over(place, scope);
            }
        }));
        HBox header = Controls.row(
                Controls.filling(label(
                        Controls.paragraph("heading"),
                        scene -> scope.projector() && scene.state().birth().isEmpty()
                                ? new HandWords(scene).scores()
                                : scene.replay().lineup().title())),
                Controls.iconButton("control.replay", Feather.REPEAT, () -> {
                    tab.replay();
                    onward.requestFocus();
                }));
        return Controls.card("stage", Words.say("panel.stage"), place, Controls.styled(header, "offer"), place);
    }

    private Node standing() {
        SketchCanvas chart = picture(
                "hand.panel.standing",
                (pen, box, scene) -> new HandRunChart(scene.run(), scene.games()).paint(pen, box),
                scene -> new HandWords(scene).lead());
        Label lead = label(
                Controls.withId("hand-lead", Controls.paragraph("heading")), scene -> new HandWords(scene).lead());
        return Controls.card("hand-standing", Words.say("hand.panel.standing"), chart, lead, chart);
    }

    private Node child() {
        SketchCanvas diagram = picture(
                "hand.panel.child",
                (pen, box, scene) -> new ChildDiagram(scene, tab.frame.get(), this::steer).paint(pen, box),
                scene -> scene.state().reached(HandState.Step.CUT)
                        ? new HandWords(scene)
                                .genes(scene.state()
                                        .choice()
                                        .genome(scene.state().cars()))
                        : new HandWords(scene).headline());
        scope.onChange(diagram::redraw, tab.frame);
        Label headline = label(
                Controls.withId("headline", Controls.label("", "headline")), scene -> new HandWords(scene).headline());
        Label caption = label(
                Controls.filling(Controls.withId("hand-caption", Controls.caption())),
                scene -> new HandWords(scene).caption());
        return Controls.card(
                "hand-child", Words.say("hand.panel.child"), diagram, Controls.row(headline, caption), diagram);
    }

    private Node controls() {
        Button back =
                Controls.shrinking(Controls.button("control.back", Feather.ARROW_LEFT, () -> steer(HandState::back)));
        Button chance = Controls.button(
                "hand.leave-to-chance", Feather.FAST_FORWARD, () -> steer(HandState::leaveRestToChance));
        chance.setTooltip(new Tooltip(Words.say("hand.leave-to-chance.tooltip")));
        Button anew = Controls.shrinking(Controls.button("hand.new-cars", Feather.SHUFFLE, () -> {
            tab.newCars();
            onward.requestFocus();
        }));
        scope.follow(tab.scene, scene -> {
            onward.setText(new HandWords(scene).onward());
            onward.setDisable(scene.state().ended());
            back.setDisable(!scene.state().canGoBack());
            chance.setDisable(!scene.state().canPick());
        });
        // What cannot be undone stands apart from the button that is pressed again and again.
        HBox row = Controls.row(back, onward, Controls.spring(), chance, anew);
        if (!scope.projector()) {
            row.getChildren().add(Controls.shrinking(Controls.button("hand.save-bred", Feather.SAVE, tab::save)));
        }
        return row;
    }

    private void steer(UnaryOperator<HandState> move) {
        tab.steer(move);
        onward.requestFocus();
    }

    @FunctionalInterface
    private interface Drawing {
        void paint(Pen pen, Box box, HandScene scene);
    }

    /** The arrow keys work wherever the focus is, so a picture takes none. */
    private SketchCanvas picture(String name, Drawing drawing, Function<HandScene, String> reading) {
        SketchCanvas canvas = scope.canvas(
                        (pen, box) -> tab.scene.get().ifPresent(scene -> drawing.paint(pen, box, scene)), tab.scene)
                .named(Words.say(name), () -> tab.scene.get().map(reading).orElse(""));
        canvas.setFocusTraversable(false);
        return canvas;
    }

    private Label label(Label label, Function<HandScene, String> text) {
        return scope.text(label, () -> tab.scene.get().map(text).orElse(""), tab.scene);
    }
}
