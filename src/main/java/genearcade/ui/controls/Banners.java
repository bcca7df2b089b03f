package genearcade.ui.controls;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Messages in rows of their own, which take their room from the window and so cover nothing. */
public final class Banners {
    private static final String NOTICE = "notice";

    private final VBox root = new VBox();
    private final Map<String, Node> rows = new HashMap<>();

    public Banners() {

        root.setMinHeight(Region.USE_PREF_SIZE);
    }

    public Node root() {
        return root;
    }

    /** Stays until it is closed. The same text is not shown twice over. */
    public void announce(String text) {
        show(text, text, Controls.iconButton("control.dismiss", Feather.X, () -> hide(text)));
    }

    /** The one passing notice, or none. */
    public void notice(Optional<String> text) {
        text.ifPresentOrElse(
                said -> show(NOTICE, said, Controls.iconButton("control.dismiss", Feather.X, () -> hide(NOTICE)))
                        .setId(NOTICE),
                () -> hide(NOTICE));
    }

    /** Stays until it is hidden, or another of that name takes its place. */
    public Label show(String name, String text, Node... controls) {
        Label label = Controls.paragraph(text, "message");
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox row = Controls.row(label);
        row.getChildren().addAll(controls);
        row.getStyleClass().addAll("banner", "offer");
        Node earlier = rows.put(name, row);
        if (earlier == null) {
            root.getChildren().add(row);
        } else {
            root.getChildren().set(root.getChildren().indexOf(earlier), row);
        }
        return label;
    }

    public void hide(String name) {
        root.getChildren().remove(rows.remove(name));
    }
}
