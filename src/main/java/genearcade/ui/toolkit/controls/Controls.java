package genearcade.ui.toolkit.controls;

import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the window's controls alike, each with its words, its icon and an id. */
public final class Controls {
    private Controls() {}

    public static Button button(String key, Ikon icon, Runnable action) {
        Button button = new Button(Words.say(key), new FontIcon(icon));
        button.setId(id(key));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(pressed -> action.run());
        return button;
    }

    /** With no room for its words, it has them as a tooltip. */
    public static Button iconButton(String key, Ikon icon, Runnable action) {
        Button button = withTooltip(button(key, icon, action));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.getStyleClass().add("icon-only");
        return button;
    }

    /** In a narrow window it shows only its icon. */
    public static Button shrinking(Button button) {
        button.getStyleClass().add("shrinking");
        return withTooltip(button);
    }

    private static Button withTooltip(Button button) {
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty().bind(button.textProperty());
        button.setTooltip(tooltip);
        return button;
    }

    /** The text may be a file's name, so an underscore in it is no shortcut. */
    public static MenuItem item(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(chosen -> action.run());
        return item;
    }

    /** In a row, it takes the room that the others leave. */
    public static <T extends Region> T filling(T part) {
        part.setPrefWidth(10);
        part.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(part, Priority.ALWAYS);
        return part;
    }

    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** A place for one node at a time, which may be made as small as need be. */
    public static StackPane stack(Node... nodes) {
        StackPane stack = new StackPane(nodes);
        stack.setMinSize(0, 0);
        return stack;
    }

    public static Label paragraph(String text, String style) {
        Label label = paragraph(style);
        label.setText(text);
        return label;
    }

    public static <T extends Node> T named(T control, String name) {
        control.setAccessibleText(name);
        return control;
    }

    /** A label that is never shortened to "...". */
    public static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** The node is left out in projector mode. */
    public static <T extends Node> T notProjected(T node) {
        node.getStyleClass().add("not-projected");
        return node;
    }

    /** The stylesheet gives it room for two lines, so that the picture under it holds still. It grows sooner than lose a word. */
    public static Label caption() {
        Label caption = new Label() {
            @Override
            protected double computeMinHeight(double width) {
                return computePrefHeight(width);
            }
        };
        caption.getStyleClass().add("caption");
        caption.setWrapText(true);
        caption.setMaxWidth(Double.MAX_VALUE);
        return caption;
    }

    /** A label that wraps onto as many lines as it needs. */
    public static Label paragraph(String style) {
        Label label = new Label();
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** For a few sentences. Tab leaves it, where a text area would take that for a letter and so trap the keyboard. */
    public static TextArea textArea(String id, String text, String prompt, int longest) {
        TextArea field = named(withId(id, new TextArea(text)), prompt);
        field.setWrapText(true);
        field.setMinHeight(Region.USE_PREF_SIZE);
        field.setPromptText(prompt);
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown() && !key.isShiftDown()) {
                key.consume();
                field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        field.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().length() <= longest ? change : null));
        return field;
    }

    public static Node labelled(String key, Node control) {
        Label label = label(Words.say(key), "note");
        label.setLabelFor(control);
        control.setAccessibleText(label.getText());
        return row(label, control);
    }

    public static <T> ComboBox<T> choice(Function<T, String> name) {
        ComboBox<T> choice = new ComboBox<>();
        choice.setConverter(naming(name));
        choice.setMinWidth(Region.USE_PREF_SIZE);
        return choice;
    }

    /** Leaves an open list alone when it already holds the items. */
    public static <T> void setItems(ComboBox<T> choice, List<T> items) {
        if (!choice.getItems().equals(items)) {
            choice.getItems().setAll(items);
        }
    }

    /** For a list that is chosen from, and never typed into. */
    public static <T> StringConverter<T> naming(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    public static ScrollPane scroller(Node content) {
        ScrollPane scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setMinSize(0, 0);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        return scroller;
    }

    /** For a sheet, which is as tall as what it holds. A scroll pane by itself would measure wrapped text as one line. */
    public static ScrollPane fittedScroller(Region content) {
        ScrollPane scroller = scroller(content);
        scroller.prefViewportHeightProperty().bind(content.heightProperty());
        return scroller;
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static HBox row(Node... nodes) {
        HBox row = new HBox(nodes);
        row.getStyleClass().add("row");
        row.setMinWidth(0);
        return row;
    }

    /** A white card, in which one of the parts takes the spare height. */
    public static VBox card(String id, String name, Node growing, Node... parts) {
        VBox card = new VBox(parts);
        card.setAccessibleText(name);
        card.setId(id);
        card.getStyleClass().add("panel");
        card.setMinSize(0, 0);
        card.setPrefSize(10, 10);
        VBox.setVgrow(growing, Priority.ALWAYS);
        return card;
    }

    /** Shows the node, or hides it and gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    private static String id(String key) {
        return key.substring(key.indexOf('.') + 1).replace('.', '-');
    }

    /** Parts above each other inside a card, of which one takes the spare height. */
    public static VBox column(String id, Node growing, Node... parts) {
        VBox column = new VBox(parts);
        column.setId(id);
        column.getStyleClass().add("column");
        column.setMinSize(0, 0);
        VBox.setVgrow(growing, Priority.ALWAYS);
        return column;
    }
}
