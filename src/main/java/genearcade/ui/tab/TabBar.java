package genearcade.ui.tab;

import genearcade.ui.controls.Controls;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The menu, the tabs and the showing tab's own controls. In a narrow window the tabs fold into a list. */
public final class TabBar {
    private final Map<Tab, ToggleButton> buttons = new LinkedHashMap<>();
    private final MenuButton folded = new MenuButton();
    private final HBox accessory = Controls.row();
    private final HBox root;

    public TabBar(Tabs tabs, Node menu) {
        root = Controls.row(menu, folded);
        folded.setId("tabs");
        folded.setMinWidth(Region.USE_PREF_SIZE);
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
            folded.getItems().add(Controls.item("folded-" + tab.key(), tab.name(), () -> tabs.open(tab)));
        }
        root.getChildren().addAll(buttons.values());
        root.getChildren().addAll(Controls.spring(), accessory);
        root.getStyleClass().add("tab-bar");
    }

    public Node root() {
        return root;
    }

    public void show(Tab showing) {
        buttons.forEach((tab, button) -> button.setSelected(tab.equals(showing)));
        folded.setText(showing.name());
        accessory.getChildren().setAll(showing.page().accessory());
    }

    public void narrow(boolean narrow) {
        Controls.show(folded, narrow);
        buttons.values().forEach(button -> Controls.show(button, !narrow));
    }
}
