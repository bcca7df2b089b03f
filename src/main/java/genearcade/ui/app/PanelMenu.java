package genearcade.ui.app;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Overlay;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** Fills the window with a panel, or saves its picture: after a right click on it, or from the main menu's lists of them all. */
final class PanelMenu {
    private final Overlay overlay;
    private final PanelMaximizer maximizer;
    private final Consumer<SketchCanvas> save;
    private final ContextMenu popup = new ContextMenu();

    PanelMenu(Overlay overlay, PanelMaximizer maximizer, Consumer<SketchCanvas> save) {
        this.overlay = overlay;
        this.maximizer = maximizer;
        this.save = save;
    }

    void show(Node panel, double x, double y) {
        popup.getItems()
                .setAll(
                        maximizer.panel().isPresent()
                                ? restoring()
                                : Controls.item("menu-fill-this", Words.say("menu.fill-this"), () -> fillWith(panel)));
        pictures()
                .filter(picture -> PanelMaximizer.panelAround(picture).equals(Optional.of(panel)))
                .map(picture -> Controls.item(
                        "picture",
                        Words.say("menu.picture-of", picture.getAccessibleRoleDescription()),
                        () -> save.accept(picture)))
                .forEach(popup.getItems()::add);
        popup.show(panel.getScene().getWindow(), x, y);
    }

    void hide() {
        popup.hide();
    }

    Stream<MenuItem> panelEntries() {
        return maximizer.panel().isPresent()
                ? Stream.of(restoring())
                : maximizer.visible(".panel").stream()
                        .map(panel -> Controls.item(
                                "fill-" + panel.getId(), panel.getAccessibleText(), () -> fillWith(panel)));
    }

    Stream<MenuItem> pictureEntries() {
        return pictures().map(picture -> {
            Node panel = PanelMaximizer.panelAround(picture).orElseThrow();
            String name = panel.getAccessibleText();
            String kind = picture.getAccessibleRoleDescription();
            return Controls.item(
                    "picture-" + panel.getId(),
                    name.equals(kind) ? name : Words.say("menu.part", name, kind),
                    () -> save.accept(picture));
        });
    }

    private Stream<SketchCanvas> pictures() {
        return maximizer.visible(".sketch").stream()
                .map(SketchCanvas.class::cast)
                .filter(sketch ->
                        sketch.getAccessibleText() != null && sketch.box().height() > 0);
    }

    private MenuItem restoring() {
        return Controls.item("menu-unfill", Words.say("menu.unfill"), maximizer::restore);
    }

    private void fillWith(Node panel) {
        maximizer.fillWith(panel);
        overlay.tell(Words.say("news.filled"));
    }
}
