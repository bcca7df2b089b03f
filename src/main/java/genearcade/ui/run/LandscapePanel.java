package genearcade.ui.run;

import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.chart.LandscapeChart;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.WorkProgress;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The picture of a {@link LandscapeSurvey}, and the choice of its two genes. A click on it tries that genome. */
final class LandscapePanel {
    private final RunPlayer runPlayer;
    private final UserInputFilter inputFilter = new UserInputFilter();
    private final Node root;
    private List<String> geneNames = List.of();

    LandscapePanel(ViewScope scope, Playback playback, LandscapeSurvey survey) {
        runPlayer = playback.runPlayers().get(0);
        ObservableValue<Optional<LandscapeSurvey.Result>> result =
                survey.result().value();
        Label title = scope.text(
                Controls.withId("slice-title", Controls.paragraph("note")),
                () -> result.getValue().map(LandscapePanel::title).orElse(""),
                result);
        SketchCanvas picture = scope.canvas(
                        (pen, box) -> result.getValue().ifPresent(shown -> {
                            StepViewData stepData = runPlayer.stepData().get().orElseThrow();
                            if (shown.map()
                                    .slice()
                                    .task()
                                    .equals(stepData.viewState().run().setup().task())) {
                                new LandscapeChart(
                                                shown.map(),
                                                GenomeArt.of(stepData.stageReplay()),
                                                stepData.viewState(),
                                                runPlayer.time().get())
                                        .paint(
                                                pen,
                                                box,
                                                genome -> playback.commands()
                                                        .look(at -> at.trying(shown.through(), genome)));
                            }
                        }),
                        result,
                        runPlayer.time(),
                        runPlayer.stepData())
                .named(Words.say("view.landscape"), title::getText);
        ComboBox<Integer> across = axis(
                "slice-across",
                "control.slice-across",
                gene -> survey.choose(gene, survey.axes().get().up()));
        ComboBox<Integer> up = axis(
                "slice-up",
                "control.slice-up",
                gene -> survey.choose(survey.axes().get().across(), gene));
        Node axes = new VBox(Controls.notProjected(Controls.row(across, up)));
        Node pane = WorkProgress.over(picture, scope, survey.result(), survey::start);
        root = Controls.column("landscape", pane, pane, title, axes);
        scope.whileShown(root, survey::setShown);
        scope.keep(
                () -> inputFilter.show(() -> {
                    nameGenes(List.of(across, up));
                    Controls.show(axes, geneNames.size() > 2);
                    across.setValue(survey.axes().get().across());
                    up.setValue(survey.axes().get().up());
                }),
                runPlayer.stepData(),
                survey.axes());
    }

    Node root() {
        return root;
    }

    private ComboBox<Integer> axis(String id, String key, Consumer<Integer> chosen) {
        ComboBox<Integer> choice =
                inputFilter.choice(id, List.of(), gene -> gene < geneNames.size() ? geneNames.get(gene) : "", chosen);
        choice.setMinWidth(0);
        return Controls.named(Controls.filling(Controls.styled(choice, "slice-axis")), Words.say(key));
    }

    private void nameGenes(List<ComboBox<Integer>> choices) {
        runPlayer
                .stepData()
                .get()
                .filter(stepData ->
                        SummaryKind.LANDSCAPE.fits(stepData.viewState().run().setup()))
                .ifPresent(stepData -> {
                    List<Integer> genes = IntStream.range(
                                    0,
                                    stepData.viewState().run().setup().space().length())
                            .boxed()
                            .toList();
                    List<String> names = genes.stream()
                            .map(GenomeArt.of(stepData.stageReplay())::geneName)
                            .toList();
                    if (!names.equals(geneNames)) {
                        geneNames = names;
                        choices.forEach(choice -> {
                            choice.setValue(null);
                            choice.getItems().setAll(genes);
                        });
                    }
                });
    }

    private static String title(LandscapeSurvey.Result shown) {
        return Words.sentences(
                shown.map().slice().whole()
                        ? Words.say("landscape.whole")
                        : Words.say("landscape.slice", Words.individual(shown.through())),
                Words.say(shown.map().complete() ? "landscape.click" : "landscape.rough"));
    }
}
