package genearcade.ui.tab;

import genearcade.ui.controls.Banners;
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

/**
 * One tab's views, and the playback behind them.
 *
 * @param accessory what the tab shows at the right of the tab bar
 * @param controls what it shows along the bottom of the window
 */
public record TabViews(ObservableValue<Optional<Playback>> playback, Node root, Node accessory, Node controls) {

    static TabViews of(Playback playback, Node panels, Function<TabState, String> counter, Node extra, Node accessory) {
        panels.getStyleClass().add("panels");
        Banners notices = new Banners();
        playback.notice().addListener((notice, before, now) -> notices.notice(now));
        BorderPane frame = new BorderPane(panels, null, null, notices.root(), null);
        frame.setMinSize(0, 0);
        return new TabViews(
                new SimpleObjectProperty<>(Optional.of(playback)),
                frame,
                accessory,
                new ControlBar(playback, counter, Controls.notProjected(extra)).root());
    }
}
