package genearcade.ui.shell;

import genearcade.ui.controls.Overlay;
import genearcade.ui.storage.FileDialogs;
import genearcade.ui.storage.UserStore;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabContext;
import genearcade.ui.tab.Tabs;
import genearcade.ui.words.Words;
import genearcade.ui.work.FileJobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The parts of the window that its menus and keys act on. */
public record WindowContext(
        TabContext context,
        Tabs tabs,
        Overlay overlay,
        FileJobs jobs,
        FileDialogs dialogs,
        PanelMaximizer fill,
        Appearance appearance) {
    public UserStore userStore() {
        return context.userStore();
    }

    public Tab tab() {
        return tabs.showing().get();
    }

    /** Asks where to save, writes there in the background, and says that it is done. */
    public void save(String titleKey, String name, BiConsumer<Path, DoubleConsumer> write, Consumer<Path> then) {
        dialogs.toSave(Words.say(titleKey), name)
                .ifPresent(path -> jobs.run(
                        progress -> {
                            write.accept(path, progress);
                            return path;
                        },
                        saved -> {
                            overlay.tell(Words.say("news.saved", saved));
                            then.accept(saved);
                        }));
    }

    public void save(String titleKey, String name, Consumer<Path> write) {
        save(titleKey, name, (path, progress) -> write.accept(path), path -> {});
    }

    /** The nodes of a style class that can be seen in the showing tab. */
    public List<Node> visible(String selector) {
        return tab().page().root().lookupAll(selector).stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    public void fillWith(Node panel) {
        fill.with(panel);
        overlay.tell(Words.say("news.filled"));
    }
}
