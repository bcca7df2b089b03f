package genearcade.ui.run;

import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.playback.view.RunPictures;
import genearcade.ui.playback.view.TimeLapseCard;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.UserInputFilter;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stage of a run's tab, with its frame scrubber. */
final class StagePanel {
    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");

    private final Playback playback;
    private final RunPlayer runPlayer;
    private final Label title = Controls.paragraph(Words.say("stage.preparing"), "heading");
    private final Label measure = Controls.paragraph("note");
    private final Slider scrubber = new Slider(0, 1, 0);
    private final Button replay;
    private final StackPane root;
    private final UserInputFilter inputFilter = new UserInputFilter();

    StagePanel(ViewScope scope, Playback playback, RunPlayer runPlayer) {
        this.playback = playback;
        this.runPlayer = runPlayer;
        replay = Controls.iconButton("control.replay", Feather.PLAY, () -> playback.toggleReplay(runPlayer));
        SketchCanvas stage = RunPictures.stage(scope, playback, runPlayer, true);
        Button yourself =
                Controls.shrinking(Controls.button("control.yourself", Feather.USER, playback::startManualPlay));
        // Beside a landscape the title needs the room.
        BooleanBinding cramped = Bindings.createBooleanBinding(
                () -> stage.getWidth()
                        < (scope.projector() ? 260 : 620) * scope.theme().scale(),
                stage.widthProperty());
        HBox controls = Controls.row(replay, scrubber(), yourself);
        controls.getStyleClass().add("offer");
        controls.setMinWidth(Region.USE_PREF_SIZE);
        scope.watch(runPlayer.stepData(), stepData -> controls.setDisable(stepData.isEmpty()));
        // Where the cars evolve, the viewer drives their own, from the garage.
        scope.follow(
                runPlayer.stepData(),
                stepData -> Controls.show(
                        yourself, !stepData.viewState().run().setup().evolvesBodies()));
        measure.setId("stage-measure");
        StackPane words = Controls.filling(new StackPane());
        scope.onClose(cramped.subscribe(now -> {
            yourself.pseudoClassStateChanged(CRAMPED, now);
            words.getChildren()
                    .setAll(
                            scope.projector() && !now
                                    ? Controls.row(title, Controls.spring(), measure)
                                    : new VBox(title, measure));
        }));
        Node card = Controls.card(
                "stage", Words.say("panel.stage"), stage, Controls.row(words, Controls.notProjected(controls)), stage);
        root = Controls.stack();
        Supplier<ViewScope> inner = scope.replaceable();
        scope.keep(
                () -> {
                    ViewScope shown = inner.get();
                    root.getChildren()
                            .setAll(playback.manualPlay()
                                    .get()
                                    .map(manualPlay -> new ManualPlayPanel(shown, playback, manualPlay).root())
                                    .orElseGet(() -> playback.timeLapse().get() ? timeLapse(shown) : card));
                },
                playback.manualPlay(),
                playback.timeLapse());
        scope.keep(this::update, runPlayer.stepData(), runPlayer.frame(), runPlayer.rolling());
    }

    Node root() {
        return root;
    }

    private Node timeLapse(ViewScope scope) {
        return TimeLapseCard.of(scope, playback, runPlayer, "stage", Words.say("panel.stage"), Optional.empty());
    }

    private Slider scrubber() {
        scrubber.setId("scrubber");
        scrubber.setBlockIncrement(1);
        scrubber.setAccessibleText(Words.say("control.scrubber"));
        scrubber.setTooltip(new Tooltip(scrubber.getAccessibleText()));
        inputFilter.onInput(
                scrubber.valueProperty(), now -> playback.scrub(runPlayer, (int) Math.round(now.doubleValue())));
        return scrubber;
    }

    private void update() {
        int frame = runPlayer.frame().get();
        boolean rolling = runPlayer.rolling().get();
        runPlayer.stepData().get().ifPresent(stepData -> {
            StageReplay<?, ?> stageReplay = stepData.stageReplay();
            inputFilter.show(() -> {
                scrubber.setMax(stepData.length());
                scrubber.setValue(frame);
            });
            title.setText(stageReplay.lineup().title());
            measure.setText(stepData.wall()
                    .map(wall -> wall.standingAt(frame))
                    .orElseGet(() -> stageReplay.labelledStandingAt(frame)));
            ((FontIcon) replay.getGraphic())
                    .setIconCode(rolling ? Feather.PAUSE : frame >= stepData.length() ? Feather.REPEAT : Feather.PLAY);
            replay.setText(Words.say(rolling ? "control.replay.pause" : "control.replay"));
        });
    }
}
