package genearcade.ui.editor;

import genearcade.ui.controls.Controls;
import genearcade.ui.controls.Overlay;
import genearcade.ui.paint.Theme;
import genearcade.ui.words.Words;
import genearcade.world.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The editor's sheet: its tools, the canvas, the live check, and what can be done with a playable level. */
public final class LevelEditor {
    private static final KeyCombination UNDO = KeyCombination.keyCombination("Shortcut+Z");
    private static final KeyCombination REDO = KeyCombination.keyCombination("Shortcut+Y");

    private final EditorViewModel editing;
    private final EditorCanvas canvas;
    private final Label verdict = Controls.paragraph("verdict");
    private final Map<Button, BooleanSupplier> usable = new HashMap<>();

    private LevelEditor(Theme theme, EditorViewModel editing) {
        this.editing = editing;
        canvas = new EditorCanvas(theme, editing);
    }

    /** {@code running} is the level in the world's tab, which can be taken as a start. */
    public static void show(
            Overlay overlay,
            Theme theme,
            EditorViewModel editing,
            Level<?> running,
            Consumer<Level<?>> save,
            Consumer<Level<?>> evolve) {
        new LevelEditor(theme, editing).show(overlay, running, save, evolve);
    }

    private void show(Overlay overlay, Level<?> running, Consumer<Level<?>> save, Consumer<Level<?>> evolve) {
        HBox tools = Controls.row(
                Controls.shrinking(tool("editor.undo", Feather.CORNER_UP_LEFT, editing::undo, editing::canUndo)),
                Controls.shrinking(tool("editor.redo", Feather.CORNER_UP_RIGHT, editing::redo, editing::canRedo)),
                tool(
                        "editor.add-point",
                        Feather.PLUS,
                        editing::addPoint,
                        () -> editing.drawing().splitting(editing.selected()).isPresent()),
                tool(
                        "editor.remove-point",
                        Feather.MINUS,
                        editing::removePoint,
                        () -> editing.drawing().without(editing.selected()).isPresent()),
                Controls.button("editor.fit", Feather.MAXIMIZE, canvas::fit),
                Controls.spring(),
                Controls.button("editor.afresh", Feather.FILE, () -> startFrom(editing.plain())),
                Controls.button("editor.from-running", Feather.COPY, () -> startFrom(Drawing.of(running))));
        tools.getStyleClass().add("offer");
        Button go = finish("editor.evolve", Feather.PLAY, level -> {
            overlay.close();
            evolve.accept(level);
        });
        go.getStyleClass().add("accent");
        verdict.setId("check");
        VBox content = new VBox(
                tools,
                Controls.paragraph(
                        Words.sentences(Words.name("editor.help.", editing.world()), Words.say("editor.help")), "note"),
                canvas.root(),
                verdict);
        content.getStyleClass().add("sheet");
        VBox.setVgrow(canvas.root(), Priority.ALWAYS);
        TextField name = new TextField();
        name.setId("level-name");
        name.textProperty().bindBidirectional(editing.name());
        VBox sheet = overlay.show(
                Words.name("editor.title.", editing.world()),
                content,
                Controls.labelled("editor.name", name),
                finish("editor.save", Feather.SAVE, save),
                go);
        sheet.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        sheet.getStyleClass().remove("dialog");
        sheet.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (UNDO.match(key)) {
                editing.undo();
            } else if (REDO.match(key)) {
                editing.redo();
            }
        });
        editing.onChange(this::update);
        update();
        canvas.root().requestFocus();
    }

    private void startFrom(Drawing drawing) {
        editing.change(drawing);
        canvas.fit();
    }

    private Button finish(String key, Ikon icon, Consumer<Level<?>> use) {
        return tool(key, icon, () -> level().ifPresent(use), () -> level().isPresent());
    }

    private Optional<Level<?>> level() {
        return editing.verdict().flatMap(EditorViewModel.Verdict::level);
    }

    private Button tool(String key, Ikon icon, Runnable action, BooleanSupplier when) {
        Button button = Controls.button(key, icon, action);
        usable.put(button, when);
        return button;
    }

    /** The last verdict stays up until the next is in, so that it does not flicker during a drag. */
    private void update() {
        usable.forEach((button, when) -> button.setDisable(!when.getAsBoolean()));
        editing.verdict().ifPresent(found -> {
            verdict.setText(Words.say(found.reason()));
            verdict.getStyleClass().setAll("label", "verdict", found.good() ? "best" : "fault");
        });
        canvas.root().redraw();
    }
}
