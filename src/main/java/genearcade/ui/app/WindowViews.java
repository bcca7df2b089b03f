package genearcade.ui.app;

import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.toolkit.controls.ViewScope;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.layout.BorderPane;

/** All that the window shows in one language, theme and mode: the menu, the tab bar, and the views of each tab that has been shown. */
final class WindowViews implements AutoCloseable {
    private final ViewScope scope;

    private final Tabs tabs;
    private final BorderPane frame;
    private final PanelMaximizer maximizer;
    private final MainMenu menu;
    private final TabBar bar;
    private final Map<Tab, TabViews> built = new HashMap<>();
    private final Map<String, Supplier<ViewScope>> scopes = new HashMap<>();

    WindowViews(ViewScope scope, Tabs tabs, BorderPane frame, PanelMaximizer maximizer, MainMenu menu) {

        this.scope = scope;

        this.tabs = tabs;
        this.frame = frame;
        this.maximizer = maximizer;
        this.menu = menu;
        bar = new TabBar(tabs, menu.root(), scope.projector());
        bar.addTo(frame);
        scope.watch(tabs.showing(), this::show);
    }

    MainMenu menu() {
        return menu;
    }

    /** Those of the tab that is showing. */
    TabViews showing() {
        return built.computeIfAbsent(tabs.tab(), this::build);
    }

    private TabViews build(Tab tab) {
        ViewScope own = scopes.computeIfAbsent(tabs.showing().get().key(), any -> scope.replaceable())
                .get();
        TabViews views = tab.views(own);
        views.controls().ifPresent(controls -> own.watch(tab.locked(), controls::setDisable));
        return views;
    }

    @Override
    public void close() {
        maximizer.restore();
        scope.close();
        frame.getChildren().clear();
    }

    private void show(TabEntry entry) {
        maximizer.restore();
        built.keySet().retainAll(tabs.opened());
        frame.setCenter(showing().root());
        bar.show(entry, showing());
    }
}
