package genearcade.ui.compare;

import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.compare.MovedStarts;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.picture.stage.WholeLevelArt;
import genearcade.ui.picture.timelapse.TrailFan;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.view.ControlBar;
import genearcade.ui.playback.view.RunPictures;
import genearcade.ui.playback.view.RunsOverStep;
import genearcade.ui.playback.view.TimeLapseCard;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Grids;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.controls.ViewSwitcher;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The contenders on one level, each over its genome or, for a probe, with the paths that the probe gave. */
final class EncodingsView {
    /** In a drawing's units. A genome does not fit a narrower card. */
    private static final double NARROWEST_CARD = 300;

    private final CompareTab tab;
    private final EncodingsModel model;
    private final ContenderLabels labels;
    private final Playback playback;
    private final int count;

    private EncodingsView(CompareTab tab, ContenderLabels labels) {
        this.tab = tab;
        this.labels = labels;
        model = tab.encodings;
        playback = model.playback().orElseThrow();
        count = playback.runPlayers().size();
    }

    static QuestionView of(ViewScope scope, CompareTab tab, ContenderLabels labels) {
        return new EncodingsView(tab, labels).build(scope);
    }

    private QuestionView build(ViewScope scope) {
        ViewSwitcher<WorldKind> worlds = new ViewSwitcher<>("world.", List.of(WorldKind.values()), tab::chooseWorld);
        worlds.show(labels.comparison().contenders().get(0).get(SettingKeys.WORLD));
        ViewSwitcher<EncodingsModel.Probe> probes = new ViewSwitcher<>(
                "probe.",
                List.of(EncodingsModel.Probe.PLAY, EncodingsModel.Probe.MUTATE, EncodingsModel.Probe.MOVE),
                model::choose);
        scope.watch(model.probe(), probes::show);
        scope.watch(tab.lessonOpen, open -> Controls.show(worlds.root(), !open && !scope.projector()));
        StackPane body = Controls.stack();
        BooleanBinding roomy = body.widthProperty()
                .greaterThanOrEqualTo(count * NARROWEST_CARD * scope.theme().scale());
        Supplier<ViewScope> scopes = scope.replaceable();
        scope.onClose(roomy.subscribe((before, now) -> body.getChildren().setAll(cards(scopes.get(), now, body))));
        scope.keep(
                () -> body.getChildren().setAll(cards(scopes.get(), roomy.get(), body)),
                model.probe(),
                playback.timeLapse());
        Node picture = Controls.column(
                "encodings",
                body,
                Controls.row(
                        Controls.styled(probes.root(), "questions"),
                        Controls.spring(),
                        Controls.styled(worlds.root(), "questions")),
                body);
        return new QuestionView(
                picture,
                new ControlBar(scope, playback, at -> "", Controls.row())
                        .withoutSkips()
                        .root(),
                List.of(body),
                List.of());
    }

    private Node cards(ViewScope scope, boolean roomy, Region room) {
        if (playback.timeLapse().get()) {
            return Grids.square(
                    count,
                    i -> TimeLapseCard.of(
                            scope,
                            playback,
                            playback.runPlayers().get(i),
                            id(i),
                            labels.fullName(i),
                            Optional.of(name(i))));
        }
        if (model.probe().get() != EncodingsModel.Probe.PLAY) {
            return roomy
                            && largerInARow(
                                    room.getWidth() / scope.theme().scale(),
                                    room.getHeight() / scope.theme().scale())
                    ? Grids.row(count, i -> fan(scope, i))
                    : Grids.square(count, i -> fan(scope, i));
        }
        return roomy && !scope.projector()
                ? Grids.row(count, i -> player(scope, i))
                : RunsOverStep.of(
                        scope,
                        playback,
                        EncodingsView::id,
                        labels::fullName,
                        stepData -> stepData.viewState().finished()
                                ? SetupCatalog.genes(stepData.viewState().run().setup())
                                : Diagram.of(stepData).headline());
    }

    /** A tall level is, and a wide one is larger two by two. */
    private boolean largerInARow(double width, double height) {
        Setup setup = labels.comparison().contenders().get(0);
        WholeLevelArt<?, ?> art = WholeLevelArt.of(setup.arena().level(), setup.get(SettingKeys.WORLD));
        double words = 60;
        return art.strips(new Box(0, 0, width / count, height - words))
                        .get(0)
                        .view()
                        .scale()
                > art.strips(new Box(0, 0, width / 2, height / 2 - words))
                        .get(0)
                        .view()
                        .scale();
    }

    private Node player(ViewScope scope, int index) {
        RunPlayer runPlayer = playback.runPlayers().get(index);
        Label standing = scope.text(
                Controls.paragraph("note"),
                () -> runPlayer
                        .stepData()
                        .get()
                        .map(stepData -> Words.say(
                                "eye.result",
                                stepData.viewState().run().number(),
                                stepData.stageReplay()
                                        .look()
                                        .measure(stepData.stageReplay()
                                                .focusRecording()
                                                .individual()
                                                .evaluation())))
                        .orElse(""),
                runPlayer.stepData());
        Label caption = scope.text(
                Controls.caption(),
                () -> runPlayer
                        .stepData()
                        .get()
                        .filter(stepData -> !stepData.viewState().finished())
                        .map(stepData -> Diagram.of(stepData).headline())
                        .orElse(SetupCatalog.genes(
                                labels.comparison().contenders().get(index))),
                runPlayer.stepData());
        Node stage = RunPictures.stage(scope, playback, runPlayer, false);
        Node genome = RunPictures.diagram(scope, playback, runPlayer);
        VBox.setVgrow(genome, Priority.ALWAYS);
        return Controls.card(
                id(index),
                labels.fullName(index),
                stage,
                name(index),
                stage,
                standing,
                Controls.styled(caption, "heading"),
                genome);
    }

    private Node fan(ViewScope scope, int index) {
        ObservableValue<?> fans = model.answer().value();
        Supplier<Optional<TrailFan<?, ?>>> fan = () -> model.answer()
                .value()
                .get()
                .flatMap(all -> all.stream().skip(index).findFirst());
        Label result = scope.text(
                Controls.withId("probe-result", Controls.paragraph("heading")),
                () -> fan.get().map(this::result).orElse(""),
                fans);
        SketchCanvas picture = scope.canvas((pen, box) -> fan.get().ifPresent(paths -> paths.paint(pen, box)), fans)
                .named(Words.say("panel.stage"), result::getText);
        return Controls.card(
                id(index), labels.fullName(index), picture, name(index), Controls.styled(picture, "stage"), result);
    }

    private String result(TrailFan<?, ?> fan) {
        return switch (model.probe().get()) {
            case MUTATE ->
                Words.say(
                        "eye.worse",
                        fan.worse(),
                        fan.count(Parentage.Verdict.SAME),
                        fan.count(Parentage.Verdict.BETTER));
            case MOVE ->
                Words.say(
                        labels.comparison()
                                        .contenders()
                                        .get(0)
                                        .world()
                                        .objective()
                                        .wonBySolving()
                                ? "eye.copes"
                                : "eye.keeps-pace",
                        fan.size() - fan.worse(),
                        fan.size(),
                        MovedStarts.LEEWAY);
            case PLAY, UNSEEN -> fan.originalMeasure();
        };
    }

    private Node name(int index) {
        return Controls.paragraph(labels.fullName(index), "lesson-title");
    }

    private static String id(int index) {
        return "card-" + (index + 1);
    }
}
