package genearcade.ui.run.bodies;

import genearcade.evolution.population.Individual;
import genearcade.ui.picture.body.LapBoard;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.stage.CarSheet;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The garage: the student's car with a slider for each part, beside its race. */
final class GaragePanel {
    private final ViewScope scope;
    private final Garage garage;
    /** Whether the race has ended. It is set only when that changes, and not at every frame. */
    private final BooleanProperty over = new SimpleBooleanProperty();

    private GaragePanel(ViewScope scope, Garage garage) {
        this.scope = scope;
        this.garage = garage;
        scope.watch(garage.clock.share(), share -> over.set(share.doubleValue() == 1));
    }

    static Node of(ViewScope scope, BodyScreens screens) {
        return new GaragePanel(scope, screens.garage).card();
    }

    private Node card() {
        GridPane grid = Controls.styled(
                Grids.of(scope.projector() ? List.of(58.0, 42.0) : List.of(48.0, 52.0), List.of(100.0)), "track-sides");
        Node race = race();
        // Half of a projector is too narrow for the sentence and the buttons.
        if (scope.projector()) {
            grid.addRow(0, workshop(), race);
            return Controls.card("garage", Words.say("screen.garage"), grid, verdictLabel(), grid, buttons());
        }
        grid.addRow(
                0,
                workshop(),
                Controls.column(
                        "garage-race",
                        race,
                        verdictLabel(),
                        race,
                        Controls.paragraph(Words.say("garage.driver"), "note"),
                        buttons()));
        return Controls.card("garage", Words.say("screen.garage"), grid, grid);
    }

    private Node workshop() {
        SketchCanvas car = scope.canvas(
                        (pen, box) -> new BodyArt(garage.body.get()).portrait(pen, box.inset(4, 4), Ink.FOCUS),
                        garage.body)
                .named(Words.say("garage.yours"), () -> CarSheet.describe(garage.body.get()));
        VBox card = Controls.column(
                "workshop", car, Controls.notProjected(Controls.paragraph(Words.say("garage.title"), "headline")), car);
        for (CarPart part : CarPart.ALL) {
            card.getChildren().add(slider(part));
            if (!scope.projector()) {
                card.getChildren().add(tradeOff(part));
            }
        }
        // A projector has room only for the words of the part in hand.
        if (scope.projector()) {
            StackPane inHand = new StackPane();
            CarPart.ALL.forEach(part -> {
                Node words = new VBox(benefit(part), cost(part));
                scope.watch(garage.touched, touched -> words.setVisible(touched == part));
                inHand.getChildren().add(words);
            });
            inHand.setMinHeight(Region.USE_PREF_SIZE);
            card.getChildren().add(inHand);
        }
        return card;
    }

    private Node slider(CarPart part) {
        String key = part.name().toLowerCase(Locale.ROOT);
        Slider slider = Controls.filling(Controls.withId("part-" + key, new Slider(0, 100, 50)));
        slider.setBlockIncrement(5);
        slider.setMinWidth(0);
        slider.setAccessibleText(part.title());
        slider.setAccessibleHelp(Words.sentences(part.benefit(), part.cost()));
        Label name = Controls.styled(Controls.label(part.title(), "heading"), "part-name");
        name.setLabelFor(slider);
        name.setGraphic(scope.canvas((pen, box) -> pen.fill(box, 3, pen.color(part.ink()))));
        name.getGraphic().getStyleClass().add("swatch");
        Label size = Controls.styled(Controls.label("", "heading"), "part-size");
        UserInputFilter inputFilter = new UserInputFilter();
        // Whole per cents, so that what is written is what was built.
        inputFilter.onInput(slider.valueProperty(), now -> garage.resize(part, Math.round(now.doubleValue()) / 100.0));
        scope.watch(garage.body, body -> {
            size.setText(CarPart.size(part.sizeIn(body)));
            inputFilter.show(() -> slider.setValue(100 * part.sizeIn(body)));
        });
        slider.focusedProperty()
                .addListener((any, before, focused) -> garage.touched.set(focused ? part : garage.touched.get()));
        scope.watch(garage.touched, touched -> name.setUnderline(scope.projector() && touched == part));
        return Controls.row(name, slider, size);
    }

    private static Node tradeOff(CarPart part) {
        GridPane both = Controls.styled(Grids.of(Grids.equal(2), List.of()), "trade-off");
        both.addRow(0, benefit(part), cost(part));
        both.setMinHeight(Region.USE_PREF_SIZE);
        return both;
    }

    private static Label benefit(CarPart part) {
        return Controls.paragraph(Words.say("garage.benefit", part.benefit()), "note");
    }

    private static Label cost(CarPart part) {
        return Controls.paragraph(Words.say("garage.cost", part.cost()), "note");
    }

    private Node race() {
        ObservableValue<?> heat = garage.heat.value();

        SketchCanvas track = scope.canvas(
                        (pen, box) -> garage.heat
                                .value()
                                .get()
                                .ifPresent(known -> known.race().paintTrack(pen, box)),
                        heat,
                        garage.body)
                .under((pen, box) -> garage.raced()
                        .ifPresent(known -> known.race()
                                .paintCars(pen, box, garage.clock.share().get())))
                .named(Words.say("panel.stage"), this::verdict);
        scope.onChange(track::redrawOverlay, garage.clock.share());
        SketchCanvas board = scope.canvas((pen, box) -> LapBoard.paint(pen, box, cards()), heat, garage.body, over);
        GridPane pictures = Grids.of(List.of(100.0), scope.projector() ? List.of(60.0, 40.0) : List.of(66.0, 34.0));
        pictures.addColumn(0, Controls.styled(track, "stage"), board);
        return pictures;
    }

    private Label verdictLabel() {
        return scope.text(
                Controls.withId("garage-verdict", Controls.paragraph("headline")),
                this::verdict,
                garage.heat.value(),
                garage.body,
                over);
    }

    private Node buttons() {
        FlowPane buttons = Controls.styled(
                new FlowPane(
                        Controls.styled(Controls.button("garage.race-it", Feather.FLAG, garage::race), "accent"),
                        Controls.button("garage.add-car", Feather.LOG_IN, garage::join),
                        Controls.shrinking(Controls.button("garage.drive-it", Feather.USER, garage::drive))),
                "offer",
                "buttons");
        buttons.setMinHeight(Region.USE_PREF_SIZE);
        return buttons;
    }

    private List<LapBoard.Card> cards() {
        LapBoard.Card own = new LapBoard.Card(
                garage.body.get(),
                Words.say("garage.yours"),
                garage.result().map(heat -> heat.race().laps().get(0).time()).orElse(Words.say("garage.unknown")),
                Ink.FOCUS);
        return Stream.concat(
                        Stream.of(own),
                        garage.heat.value().get().stream()
                                .flatMap(heat -> heat.rivals().stream())
                                .map(LapBoard.Card::of))
                .toList();
    }

    private String verdict() {
        return garage.result()
                .map(heat -> {
                    List<Individual> population = heat.run().generation().population();
                    double fitness = heat.built().orElseThrow().fitness();
                    long beaten = population.stream()
                            .filter(one -> one.fitness() < fitness)
                            .count();
                    return Words.say(
                            beaten == population.size() ? "garage.beats-all" : "garage.beats",
                            beaten,
                            population.size(),
                            heat.run().number());
                })
                .or(() -> garage.heat
                        .value()
                        .get()
                        .map(heat -> Words.say("garage.challenge", heat.run().number())))
                .orElse(Words.say("stage.preparing"));
    }
}
