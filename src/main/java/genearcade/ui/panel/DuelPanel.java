package genearcade.ui.panel;

import genearcade.evolution.genome.Genome;
import genearcade.experiment.Change;
import genearcade.experiment.WorldKind;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.Sketch;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Duel;
import genearcade.ui.playback.Playback;
import genearcade.ui.stage.Key;
import genearcade.ui.stage.Rehearsal;
import genearcade.ui.words.Words;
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
final class DuelPanel {
    private static final Map<KeyCode, Key> KEYS = Map.of(
            KeyCode.LEFT,
            Key.LEFT,
            KeyCode.RIGHT,
            Key.RIGHT,
            KeyCode.UP,
            Key.UP,
            KeyCode.SPACE,
            Key.UP,
            KeyCode.DOWN,
            Key.DOWN,
            KeyCode.X,
            Key.RUN);

    private final Duel duel;
    private final String keys;
    private final Label title = Controls.label("", "heading");
    private final Label hint = Controls.label("", "note");
    private final Button join;
    private final Sketch stage;
    private final VBox root;

    DuelPanel(Theme theme, Playback playback, Duel duel, WorldKind world) {
        this.duel = duel;
        keys = Words.name("keys.", world);
        stage = new Sketch(theme, (pen, box) -> duel.game().paint(pen, box), duel.frame());
        stage.named(
                Words.say("panel.stage"),
                () -> Words.say("duel.standing", duel.game().measure()));
        stage.setOnMousePressed(click -> stage.requestFocus());
        stage.setOnKeyPressed(event -> pass(event, duel::press));
        stage.setOnKeyReleased(event -> pass(event, duel::release));
        stage.focusedProperty()
                .addListener((focus, before, focused) -> KEYS.values().forEach(duel::release));
        join = Controls.button("control.join", Feather.LOG_IN, () -> {
            Genome tape = duel.game().asTape();
            playback.moves().whatIf(position -> Optional.of(new Change.Insert(tape, Optional.empty())));
        });
        join.getStyleClass().add("accent");
        HBox header = Controls.row(
                title,
                Controls.spring(),
                Controls.button("control.again", Feather.REPEAT, playback::startDuel),
                Controls.button("control.done", Feather.X, playback::endDuel));
        HBox footer = Controls.row(hint, Controls.spring(), join);
        Stream.of(header, footer).forEach(row -> row.getStyleClass().add("offer"));
        root = Controls.card("duel", Words.say("panel.stage"), stage, header, stage, footer);
        duel.frame().addListener((frame, before, now) -> update());
        update();
    }

    Node root() {
        return root;
    }

    void takeKeys() {
        stage.requestFocus();
    }

    private static void pass(KeyEvent event, Consumer<Key> to) {
        Key key = KEYS.get(event.getCode());
        if (key != null) {
            to.accept(key);
            event.consume();
        }
    }

    private void update() {
        Rehearsal<?, ?> game = duel.game();
        title.setText(game.frames() == 0 ? Words.say("duel.ready") : Words.say("duel.standing", game.measure()));
        hint.setText(
                game.over()
                        ? Words.say(
                                "duel.result",
                                Words.fitness(game.fitness(), game.best().fitness()),
                                Words.fitness(game.best().fitness(), game.fitness()))
                        : keys);
        // It keeps its room, so that the stage does not move when the game ends.
        join.setVisible(game.over() && game.isTape());
        join.setText(join.isVisible() ? Words.say("control.join") : "");
    }
}
