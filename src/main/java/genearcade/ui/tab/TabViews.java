package genearcade.ui.tab;

import genearcade.ui.controls.Controls;
import genearcade.ui.panel.ControlBar;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.NotificationPane;

/**
 * One tab's views, and the playback behind them.
 *
 * @param accessory what the tab shows at the right of the tab bar
 */
public record TabViews(ObservableValue<Optional<Playback>> playback, Node root, Node accessory) {
    /** The panels over a control bar. */
    static TabViews of(Playback playback, GridPane panels, Function<TabState, String> counter, Node... accessories) {
        panels.getStyleClass().add("panels");
        NotificationPane notices = Controls.notices(panels);
        playback.notice().addListener((notice, before, now) -> now.ifPresentOrElse(notices::show, notices::hide));
        BorderPane frame = new BorderPane(notices);
        frame.setBottom(new ControlBar(playback, true, counter).root());
        frame.setMinSize(0, 0);
        return new TabViews(new SimpleObjectProperty<>(Optional.of(playback)), frame, Controls.row(accessories));
    }
}
