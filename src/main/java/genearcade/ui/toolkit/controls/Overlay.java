package genearcade.ui.toolkit.controls;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** What is added to the window's content: sheets that must be closed before anything else is used, banners below it, and a blank screen. */
public final class Overlay {
    private static final Duration NEWS_STAYS = Duration.seconds(6);

    private static final String NEWS = "news";

    private final Node beneath;
    private final StackPane sheets = new StackPane();
    private final Region blank = new Region();
    private final PauseTransition reading = new PauseTransition(NEWS_STAYS);
    private final Deque<Optional<Node>> focusBefore = new ArrayDeque<>();
    private final Banners banners = new Banners();
    private final StackPane root;

    public Overlay(Node content) {
        BorderPane frame = new BorderPane(content, null, null, banners.root(), null);
        frame.setMinSize(0, 0);
        beneath = frame;
        root = new StackPane(beneath, sheets, blank);
        sheets.getStyleClass().add("scrim");
        sheets.setVisible(false);
        sheets.setMinSize(0, 0);
        blank.setId("blank");
        blank.setVisible(false);
        blank.setOnMouseClicked(click -> blank.setVisible(false));
        reading.setOnFinished(read -> banners.hide(NEWS));
    }

    public StackPane root() {
        return root;
    }

    public Banners banners() {
        return banners;
    }

    public boolean hasSheet() {
        return sheets.isVisible();
    }

    /** Says something that needs no answer, for a few seconds. */
    public void tell(String text) {
        banners.show(NEWS, text).setId(NEWS);
        reading.playFromStart();
    }

    /** Whether all is black, so that a class looks at its teacher. */
    public BooleanProperty blanked() {
        return blank.visibleProperty();
    }

    /** A sheet with only some text. The same text is not shown twice over. */
    public void say(String title, String text) {
        Label label = Controls.paragraph(text, "message");
        label.setId("message");
        if (sheets.getChildren().stream().noneMatch(sheet -> text.equals(sheet.getAccessibleHelp()))) {
            show(title, Controls.fittedScroller(label)).setAccessibleHelp(text);
        }
    }

    /** The buttons go beside the one that closes it. */
    public VBox show(String title, Node content, Node... buttons) {
        Button close = Controls.button("sheet.close-sheet", Feather.X, this::close);
        HBox footer = Controls.row(Controls.spring());
        footer.getChildren().addAll(buttons);
        footer.getChildren().add(close);
        VBox sheet = new VBox(Controls.paragraph(title, "page-heading"), content, footer);
        sheet.getStyleClass().addAll("panel", "dialog");
        sheet.setAccessibleText(title);
        sheet.setMaxHeight(Region.USE_PREF_SIZE);
        VBox.setVgrow(content, Priority.ALWAYS);
        focusBefore.push(Optional.ofNullable(root.getScene()).map(Scene::getFocusOwner));
        sheets.getChildren().add(sheet);
        update();
        close.requestFocus();
        return sheet;
    }

    /** Closes the top sheet, and says whether there was one. */
    public boolean close() {
        if (!hasSheet()) {
            return false;
        }
        sheets.getChildren().remove(sheets.getChildren().size() - 1);
        update();
        focusBefore.pop().ifPresent(Node::requestFocus);
        return true;
    }

    /** All but the top sheet is disabled, which keeps the keyboard's focus in it. */
    private void update() {
        List<Node> all = sheets.getChildren();
        sheets.setVisible(!all.isEmpty());
        beneath.setDisable(!all.isEmpty());
        IntStream.range(0, all.size()).forEach(i -> all.get(i).setDisable(i < all.size() - 1));
    }
}
