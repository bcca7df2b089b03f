package genearcade.ui.run;

import genearcade.evolution.population.FitnessScale;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Step;
import genearcade.experiment.ancestry.Lineage;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.body.CarGrid;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.step.Role;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.paint.Theme;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every individual with its genome and fitness, fittest first. Choosing one puts it on the stage. */
final class PopulationPanel {
    private static final PseudoClass FEW = PseudoClass.getPseudoClass("few");

    private final Theme theme;
    private final Playback playback;
    private final RunPlayer runPlayer;
    private final ListView<Individual> list = new ListView<>();
    private final Label title = Controls.paragraph("heading");
    private final Label hint = Controls.paragraph("note");
    private final Label built = Controls.withId("lineage", Controls.paragraph("remark"));
    private final ObservableValue<Optional<Lineage>> lineage;
    private final SketchCanvas cars;
    private final Node root;

    PopulationPanel(
            ViewScope scope, Playback playback, RunPlayer runPlayer, ObservableValue<Optional<Lineage>> lineage) {
        this.lineage = lineage;
        theme = scope.theme();
        this.playback = playback;
        this.runPlayer = runPlayer;
        list.setId("individuals");
        list.setAccessibleText(Words.say("panel.population"));
        list.setCellFactory(any -> new Row());
        list.setPlaceholder(new Region());
        list.setMinHeight(0);
        list.setTooltip(new Tooltip(Words.say("population.tooltip")));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                watch(list.getSelectionModel().getSelectedItem());
            }
        });
        cars = Controls.withId(
                        "cars",
                        scope.canvas(
                                (pen, box) -> runPlayer
                                        .stepData()
                                        .get()
                                        .filter(PopulationPanel::showsCars)
                                        .ifPresent(stepData -> new CarGrid(
                                                        stepData.viewState().population(),
                                                        stepData.stageReplay(),
                                                        lineage.getValue())
                                                .paint(pen, box, this::watch)),
                                runPlayer.stepData(),
                                lineage))
                .named(Words.say("panel.population"), () -> Words.sentences(title.getText(), built.getText()));
        // Only a projector's panel is wide enough for both on one line.
        Region words = scope.projector() ? new FlowPane(10, 0, title, hint, built) : new VBox(title, hint, built);
        StackPane body = Controls.stack(list, cars);
        Stream.of(title, hint, built).forEach(label -> label.maxWidthProperty().bind(body.widthProperty()));
        words.setMinHeight(Region.USE_PREF_SIZE);
        root = Controls.column("population", body, words, body);
        scope.keep(() -> runPlayer.stepData().get().ifPresent(this::show), runPlayer.stepData(), lineage);
    }

    Node root() {
        return root;
    }

    private void show(StepViewData stepData) {
        ViewState viewState = stepData.viewState();
        title.setText(Words.say(
                viewState.step() instanceof Step.Replaced || viewState.step() instanceof Step.MembersMutated
                        ? "population.changing"
                        : "population.title",
                viewState.population().size(),
                viewState.finishedGeneration()));
        list.setVisible(!showsCars(stepData));
        cars.setVisible(showsCars(stepData));
        built.setText(lineage.getValue()
                .map(line -> standing(line, viewState.population()))
                .orElse(""));
        Controls.show(built, !built.getText().isEmpty());
        Controls.show(hint, built.getText().isEmpty());
        hint.setText(
                showsCars(stepData)
                        ? Words.say("population.tooltip")
                        : Words.sentences(
                                Words.say(
                                        stepData.stageReplay().scores().inLaps()
                                                ? "population.key.lap"
                                                : "population.key"),
                                GenomeArt.of(stepData.stageReplay()).hint()));
        list.pseudoClassStateChanged(FEW, viewState.population().size() <= 6);
        list.getItems().setAll(viewState.population());
        int focus = viewState
                .population()
                .indexOf(stepData.stageReplay().lineup().focus().individual());
        if (viewState.watched().isPresent()) {
            list.getSelectionModel().select(focus);
        } else if (focus >= 0) {
            list.scrollTo(Math.max(0, focus - 2));
        }
        list.refresh();
    }

    private static boolean showsCars(StepViewData stepData) {
        return stepData.viewState().run().setup().evolvesBodies()
                && stepData.viewState().population().size() <= CarGrid.MOST_CARS;
    }

    /** What has come of the car that was built by hand. */
    private static String standing(Lineage lineage, List<Individual> population) {
        long descendants = population.stream().filter(lineage::descends).count();
        boolean alive = population.stream().anyMatch(lineage::isFounder);
        return Words.sentences(
                Words.say(
                        alive ? "lineage.here" : "lineage.gone",
                        Words.individual(lineage.founder()),
                        lineage.joined() - 1),
                descendants > 0
                        ? Words.say("lineage.descendants", descendants, population.size())
                        : alive ? "" : Words.say("lineage.none"));
    }

    private void watch(@Nullable Individual individual) {
        if (individual != null) {
            playback.commands().look(viewState -> viewState.watching(individual));
        }
    }

    private final class Row extends ListCell<Individual> {
        private final SketchCanvas sketch = new SketchCanvas(
                theme, (pen, box) -> runPlayer.stepData().get().ifPresent(stepData -> paint(pen, box, stepData)));

        Row() {
            setPrefWidth(0);
            sketch.prefWidthProperty().bind(widthProperty());
            sketch.prefHeightProperty().bind(heightProperty());
            setOnMouseClicked(click -> watch(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Individual individual, boolean empty) {
            super.updateItem(individual, empty);
            setGraphic(empty ? null : sketch);
            setAccessibleText(
                    individual == null
                            ? null
                            : Words.say(
                                    "population.row",
                                    Words.individual(individual),
                                    Words.fitness(individual.fitness())));
            sketch.redraw();
        }

        private void paint(Pen pen, Box box, StepViewData stepData) {
            Individual individual = getItem();
            if (individual == null) {
                return;
            }
            List<Individual> population = stepData.viewState().population();
            List<Role> roles = stepData.stageReplay().lineup().rolesOf(individual);
            Ink ink = roles.isEmpty() ? Ink.NEUTRAL : roles.get(0).ink();
            Box numbers = box.withoutRight(4).inset(0, 1);
            // A tall row has the genes on a line of their own.
            boolean stacked = box.height() > 36;
            Box line = stacked ? numbers.top(19) : numbers;
            double tags = stepData.stageReplay().lineup().subjects().size()
                            > stepData.stageReplay().lineup().subjects().stream()
                                    .map(subject -> subject.individual().id())
                                    .distinct()
                                    .count()
                    ? 42
                    : 23;
            IntStream.range(0, Math.min(2, roles.size()))
                    .forEach(i -> roles.get(i).tag(pen, 10 + 19 * i, line.centreY()));
            pen.text(Words.individual(individual), line.withoutLeft(tags), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
            pen.text(
                    stepData.stageReplay().scores().brief(individual.fitness()),
                    line,
                    Anchor.RIGHT,
                    roles.isEmpty() ? TextStyle.SMALL : TextStyle.SMALL_BOLD,
                    Ink.TEXT);

            // No one has a longer number than the run's count of individuals.
            double names = tags
                    + 5
                    + pen.width(
                            Words.say(
                                            "individual",
                                            stepData.viewState()
                                                    .run()
                                                    .generation()
                                                    .counts()
                                                    .individuals())
                                    .replaceAll("\\d", "0"),
                            TextStyle.SMALL);
            Box between = line.withoutLeft(names).withoutRight(46);
            Box bar = stacked ? between : between.right(between.width() > 200 ? 60 : 0);
            double share = FitnessScale.of(population).share(individual.fitness());
            if (bar.width() > 0) {
                pen.fill(bar.atMostTall(9).between(0, 0.02 + 0.98 * share), 2, pen.color(ink));
            }
            GenomeArt.of(stepData.stageReplay())
                    .thumbnail(
                            pen,
                            stacked
                                    ? numbers.withoutTop(22).withoutBottom(6)
                                    : between.withoutRight(bar.width() + 6).inset(0, 2),
                            individual);
        }
    }
}
