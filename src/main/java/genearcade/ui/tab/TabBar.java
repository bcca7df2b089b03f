package genearcade.ui.tab;

import genearcade.ui.controls.Controls;
import genearcade.ui.controls.LayoutMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The menu, the tabs and the showing tab's controls: above and below it or, at a projector, in one row below. */
public final class TabBar {
    private final Tabs tabs;
    private final Node menu;
    private final Map<Tab, ToggleButton> buttons = new LinkedHashMap<>();
    private final MenuButton folded = new MenuButton();
    private final HBox top = Controls.row();
    private final HBox bottom = Controls.row();

    public TabBar(Tabs tabs, Node menu) {
        this.tabs = tabs;
        this.menu = menu;
        folded.setId("tabs");
        folded.setMinWidth(Region.USE_PREF_SIZE);
        folded.setPopupSide(Side.TOP);
        for (Tab tab : tabs.all()) {
            ToggleButton button = new ToggleButton(tab.name());
            button.setId("tab-" + tab.key());
            button.getStyleClass().setAll("tab-button");
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(pressed -> {
                button.setSelected(true);
                tabs.open(tab);
            });
            buttons.put(tab, button);
        }
        top.getStyleClass().add("tab-bar");
        bottom.getStyleClass().add("control-bar");
    }

    public Node top() {
        return top;
    }

    public Node bottom() {
        return bottom;
    }

    public void show(Tab showing, LayoutMode mode) {
        boolean projected = mode == LayoutMode.PROJECTOR;
        buttons.forEach((tab, button) -> {
            button.setSelected(tab.equals(showing));
            Controls.show(button, tab.equals(showing) || tabs.listed().contains(tab));
        });
        folded.setText(showing.name());
        folded.getItems()
                .setAll(tabs.all().stream()
                        .filter(tab -> tab.topic().isPresent() || tabs.listed().contains(tab))
                        .map(tab -> Controls.item("folded-" + tab.key(), tab.name(), () -> tabs.open(tab)))
                        .toList());
        Node controls = showing.page().controls();
        HBox.setHgrow(controls, Priority.ALWAYS);
        // Nodes that stay are left in place, so that they keep the keyboard's focus.
        List<Node> above = new ArrayList<>(projected ? List.of() : List.of(menu));
        above.addAll(buttons.values());
        if (top.getChildren().size() < above.size()
                || !top.getChildren().subList(0, above.size()).equals(above)) {
            top.getChildren().setAll(above);
        }
        top.getChildren().remove(above.size(), top.getChildren().size());
        top.getChildren().addAll(Controls.spring(), showing.page().accessory());
        bottom.getChildren().setAll(projected ? List.of(menu, folded, controls) : List.of(controls));
        Controls.show(top, !projected);
        Controls.show(bottom, projected || !(showing instanceof LessonsTab));
    }
}
