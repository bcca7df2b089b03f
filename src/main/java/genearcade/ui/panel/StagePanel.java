package genearcade.ui.panel;

import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.controls.UserInputFilter;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.words.Words;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stage of a lesson tab, with its frame scrubber. */
public final class StagePanel {
    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");

    private final Playback playback;
    private final RunPlayer runPlayer;
    private final Label title = Controls.paragraph(Words.say("stage.preparing"), "heading");
    private final Label measure = Controls.paragraph("note");
    private final Slider scrubber = new Slider(0, 1, 0);
    private final Button replay;
    private final StackPane root;
    private final UserInputFilter inputFilter = new UserInputFilter();

    public StagePanel(Theme theme, Playback playback, RunPlayer runPlayer, ObservableValue<LayoutMode> mode) {
        this.playback = playback;
        this.runPlayer = runPlayer;
        replay = Controls.iconButton("control.replay", Feather.PLAY, () -> playback.toggleReplay(runPlayer));
        SketchCanvas stage = RunPictures.stage(theme, playback, runPlayer, true);
        Button yourself =
                Controls.shrinking(Controls.button("control.yourself", Feather.USER, playback::startManualPlay));
        // Beside a landscape the title needs the room.
        BooleanBinding cramped = Bindings.createBooleanBinding(
                () -> stage.getWidth() < (mode.getValue() == LayoutMode.PROJECTOR ? 260 : 620) * theme.scale(),
                stage.widthProperty(),
                mode);
        HBox controls = Controls.row(replay, scrubber(), yourself);
        controls.getStyleClass().add("offer");
        controls.setMinWidth(Region.USE_PREF_SIZE);
        Controls.watch(runPlayer.moment(), moment -> controls.setDisable(moment.isEmpty()));
        measure.setId("stage-measure");
        StackPane words = new StackPane();
        words.setPrefWidth(10);
        HBox.setHgrow(words, Priority.ALWAYS);
        Runnable arrange = () -> {
            yourself.pseudoClassStateChanged(CRAMPED, cramped.get());
            words.getChildren()
                    .setAll(
                            mode.getValue() == LayoutMode.PROJECTOR && !cramped.get()
                                    ? Controls.row(title, Controls.spring(), measure)
                                    : new VBox(title, measure));
        };
        Controls.watch(mode, now -> arrange.run());
        cramped.addListener((any, before, now) -> arrange.run());
        Node card = Controls.card(
                "stage", Words.say("panel.stage"), stage, Controls.row(words, Controls.notProjected(controls)), stage);
        root = new StackPane(card);
        root.setMinSize(0, 0);
        playback.manualPlay()
                .addListener((any, before, now) -> now.ifPresentOrElse(
                        manualPlay -> {
                            ManualPlayPanel panel = new ManualPlayPanel(
                                    theme,
                                    playback,
                                    manualPlay,
                                    runPlayer
                                            .moment()
                                            .get()
                                            .orElseThrow()
                                            .position()
                                            .run()
                                            .setup()
                                            .get(SettingKeys.WORLD));
                            root.getChildren().setAll(panel.root());
                            panel.takeKeys();
                        },
                        () -> root.getChildren().setAll(card)));
        runPlayer.moment().addListener(changed -> update());
        runPlayer.frame().addListener(changed -> update());
        runPlayer.rolling().addListener(changed -> update());
        update();
    }

    public Node root() {
        return root;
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
        runPlayer.moment().get().ifPresent(moment -> {
            StageReplay<?, ?> stageReplay = moment.stageReplay();
            inputFilter.show(() -> {
                scrubber.setMax(moment.length());
                scrubber.setValue(frame);
            });
            title.setText(stageReplay.cast().title());
            measure.setText(moment.wall()
                    .map(wall -> wall.standingAt(frame))
                    .orElseGet(() -> stageReplay.labelledStandingAt(frame)));
            ((FontIcon) replay.getGraphic())
                    .setIconCode(rolling ? Feather.PAUSE : frame >= moment.length() ? Feather.REPEAT : Feather.PLAY);
            replay.setText(Words.say(rolling ? "control.replay.pause" : "control.replay"));
        });
    }
}
