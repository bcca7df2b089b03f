package genearcade.ui.run;

import genearcade.evolution.genome.Genome;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.picture.stage.GameKey;
import genearcade.ui.picture.stage.ManualGame;
import genearcade.ui.playback.ManualPlay;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The stage while the viewer plays, with the keys to play with and, at the end, the result. */
final class ManualPlayPanel {
    private static final Map<KeyCode, GameKey> KEYS = Map.of(
            KeyCode.LEFT,
            GameKey.LEFT,
            KeyCode.RIGHT,
            GameKey.RIGHT,
            KeyCode.UP,
            GameKey.UP,
            KeyCode.SPACE,
            GameKey.UP,
            KeyCode.DOWN,
            GameKey.DOWN,
            KeyCode.X,
            GameKey.RUN,
            // An input method takes the letters and the space bar.
            KeyCode.SHIFT,
            GameKey.RUN);

    private final ManualPlay manualPlay;
    private final String keys;
    private final Label title = Controls.label("", "heading");
    private final Label hint = Controls.label("", "note");
    private final Button join;
    private final SketchCanvas stage;
    private final VBox root;

    ManualPlayPanel(ViewScope scope, Playback playback, ManualPlay manualPlay) {
        this.manualPlay = manualPlay;
        keys = Words.name(
                "keys.",
                playback.tabState().get().orElseThrow().first().run().setup().get(SettingKeys.WORLD));
        stage = scope.canvas((pen, box) -> manualPlay.game().paint(pen, box), manualPlay.frame());
        stage.named(
                Words.say("panel.stage"),
                () -> Words.say("duel.standing", manualPlay.game().measure()));
        stage.setOnMousePressed(click -> stage.requestFocus());
        stage.setOnKeyPressed(event -> pass(event, manualPlay::press));
        stage.setOnKeyReleased(event -> pass(event, manualPlay::release));
        stage.focusedProperty()
                .addListener((focus, before, focused) -> KEYS.values().forEach(manualPlay::release));
        join = Controls.button("control.join", Feather.LOG_IN, () -> {
            Genome tape = manualPlay.game().asTape();
            playback.commands().whatIf(viewState -> Optional.of(new Intervention.Insert(tape, Optional.empty())));
        });
        join.getStyleClass().add("accent");
        HBox header = Controls.row(
                title,
                Controls.spring(),
                Controls.button(
                        "control.again", Feather.REPEAT, () -> playback.startManualPlay(any -> manualPlay.body())),
                Controls.button("control.done", Feather.X, playback::endManualPlay));
        HBox footer = Controls.row(hint, Controls.spring(), join);
        Stream.of(header, footer).forEach(row -> row.getStyleClass().add("offer"));
        root = Controls.card("duel", Words.say("panel.stage"), stage, header, stage, footer);
        scope.keep(this::update, manualPlay.frame());
        scope.onChange(stage::requestFocus, stage.sceneProperty());
    }

    Node root() {
        return root;
    }

    private static void pass(KeyEvent event, Consumer<GameKey> to) {
        GameKey key = KEYS.get(event.getCode());
        if (key != null) {
            to.accept(key);
            event.consume();
        }
    }

    private void update() {
        ManualGame<?, ?> game = manualPlay.game();
        title.setText(game.frames() == 0 ? Words.say("duel.ready") : Words.say("duel.standing", game.measure()));
        hint.setText(
                game.over()
                        ? Words.say(
                                "duel.result",
                                game.scores()
                                        .labelled(game.fitness(), game.best().fitness()),
                                game.scores().brief(game.best().fitness(), game.fitness()))
                        : keys);
        // It keeps its room, so that the stage does not move when the game ends.
        join.setVisible(game.over() && game.isTape());
        join.setText(join.isVisible() ? Words.say("control.join") : "");
    }
}
