package genearcade.ui.panel;

import genearcade.encoding.Encoding;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.population.Individual;
import genearcade.experiment.landscape.FitnessMap;
import genearcade.experiment.landscape.Slice;
import genearcade.experiment.settings.Setup;
import genearcade.ui.chart.LandscapeChart;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.controls.WorkProgress;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A slice of the fitness landscape under the population. It is surveyed only while it is on show. */
final class LandscapePanel {
    /** A map, and the individual that it was cut through. */
    private record Survey(FitnessMap map, Individual through) {}

    private final RunPlayer runPlayer;
    private final LiveResult<Survey> survey;
    private final ComboBox<Integer> across = Controls.choice(this::geneName);
    private final ComboBox<Integer> up = Controls.choice(this::geneName);
    private final Label title = Controls.paragraph("note");
    private final UserInputFilter inputFilter = new UserInputFilter();
    private final Node axes;
    private final Node root;
    private Optional<Slice> wanted = Optional.empty();
    private @Nullable Encoding<?> named;

    LandscapePanel(Theme theme, Playback playback, RunPlayer runPlayer, TaskRunner surveys) {
        this.runPlayer = runPlayer;
        survey = new LiveResult<>(surveys, failure -> playback.tell(Words.failure(failure)));
        SketchCanvas picture = new SketchCanvas(
                theme,
                (pen, box) -> survey.value().get().ifPresent(shown -> {
                    StepViewData moment = runPlayer.moment().get().orElseThrow();
                    if (shown.map
                            .slice()
                            .task()
                            .equals(moment.position().run().setup().task())) {
                        new LandscapeChart(
                                        shown.map,
                                        GenomeArt.of(moment.stageReplay()),
                                        moment.position(),
                                        runPlayer.time().get())
                                .paint(
                                        pen,
                                        box,
                                        genome -> playback.commands().look(at -> at.trying(shown.through, genome)));
                    }
                }),
                survey.value(),
                runPlayer.time(),
                runPlayer.moment());
        picture.named(Words.say("view.landscape"), title::getText);
        title.setId("slice-title");
        title.textProperty()
                .bind(survey.value().map(now -> now.map(LandscapePanel::title).orElse("")));
        title.setPrefWidth(10);
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        axes = Controls.notProjected(Controls.row(axis("slice-across", across, up), axis("slice-up", up, across)));
        Node progress = WorkProgress.small(survey, this::start);
        StackPane pane = new StackPane(picture, new Group(progress));
        pane.setAlignment(Pos.TOP_RIGHT);
        pane.setMinSize(0, 0);
        title.setPrefWidth(Region.USE_COMPUTED_SIZE);
        root = Controls.column("landscape", pane, pane, title, new VBox(axes));
        runPlayer.moment().addListener((any, before, now) -> follow());
        root.sceneProperty().addListener((any, before, now) -> follow());
    }

    Node root() {
        return root;
    }

    /** Choosing the other axis's gene swaps the two. */
    private Node axis(String id, ComboBox<Integer> choice, ComboBox<Integer> other) {
        choice.setId(id);
        choice.getStyleClass().add("slice-axis");
        choice.setAccessibleText(Words.say("control." + id));
        choice.setMinWidth(0);
        choice.setPrefWidth(10);
        choice.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(choice, Priority.ALWAYS);
        inputFilter.onInput(choice.valueProperty(), gene -> {
            if (gene.equals(other.getValue())) {
                wanted.ifPresent(slice ->
                        inputFilter.show(() -> other.setValue(gene == slice.up() ? slice.across() : slice.up())));
            }
            follow();
        });
        return choice;
    }

    private String geneName(int gene) {
        return runPlayer
                .moment()
                .get()
                .filter(moment -> gene < moment.position().run().setup().space().length())
                .map(moment -> GenomeArt.of(moment.stageReplay()).geneName(gene))
                .orElse("");
    }

    private static String title(Survey shown) {
        return Words.sentences(
                shown.map.slice().whole()
                        ? Words.say("landscape.whole")
                        : Words.say("landscape.slice", Words.individual(shown.through)),
                Words.say(shown.map.complete() ? "landscape.click" : "landscape.rough"));
    }

    private void follow() {
        Optional<ViewState> position = runPlayer
                .moment()
                .get()
                .map(StepViewData::position)
                .filter(at -> root.getScene() != null && at.run().setup().space() instanceof GeneSpace.Real);
        if (position.isEmpty()) {
            survey.clear();
            wanted = Optional.empty();
            return;
        }
        Setup setup = position.get().run().setup();
        if (!setup.arena().encoding().equals(named)) {
            named = setup.arena().encoding();
            offer(setup.space().length());
        }
        Slice slice = Slice.of(setup, through(position.get()).genome(), across.getValue(), up.getValue());
        if (!wanted.equals(Optional.of(slice))) {
            wanted = Optional.of(slice);
            start();
        }
    }

    private void offer(int genes) {
        Controls.show(axes.getParent(), genes > 2);
        List<Integer> all = IntStream.range(0, genes).boxed().toList();
        boolean keep = across.getItems().equals(all);
        int x = keep ? across.getValue() : 0;
        int y = keep ? up.getValue() : 1;
        inputFilter.show(() -> {
            Stream.of(across, up).forEach(choice -> {
                choice.setValue(null);
                choice.getItems().setAll(all);
            });
            across.setValue(x);
            up.setValue(y);
        });
    }

    private static Individual through(ViewState position) {
        return position.watched().orElse(position.population().get(0));
    }

    private void start() {
        wanted.ifPresent(slice -> {
            Individual through = through(runPlayer.moment().get().orElseThrow().position());
            survey.start(
                    reporter -> slice.survey(reporter::progress, map -> reporter.publish(new Survey(map, through))));
        });
    }
}
