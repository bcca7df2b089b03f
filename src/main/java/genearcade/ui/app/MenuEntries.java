package genearcade.ui.app;

import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.Overlay;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.input.KeyCombination;

/** Makes a menu's entries, each with its words and an id, and brings them up to date whenever it opens. */
final class MenuEntries {
    private final Overlay overlay;
    private final List<Runnable> whenOpened = new ArrayList<>();
    private final List<MenuItem> greyable = new ArrayList<>();

    MenuEntries(Overlay overlay, MenuButton menu) {
        this.overlay = overlay;
        menu.setOnShowing(opening -> whenOpened.forEach(Runnable::run));
        // A greyed entry ignores its key, and would go on doing so in a tab where it has something to act on.
        menu.setOnHidden(closed -> greyable.forEach(item -> item.setDisable(false)));
    }

    /** Its key does nothing under a sheet. */
    MenuItem item(String key, Runnable action) {
        return Controls.item(id(key), Words.say(key), () -> {
            if (!overlay.hasSheet()) {
                action.run();
            }
        });
    }

    /** It is greyed while it has no subject. */
    <T> MenuItem item(String key, Supplier<Optional<T>> subject, Consumer<T> action) {
        MenuItem item = item(
                key,
                () -> subject.get()
                        .ifPresentOrElse(action, () -> overlay.tell(Words.say("news.nothing", Words.say(key)))));
        greyable.add(item);
        whenOpened.add(() -> item.setDisable(subject.get().isEmpty()));
        return item;
    }

    /** For an entry that does the like for different things, and says for which. */
    MenuItem worded(Supplier<String> key, MenuItem item) {
        whenOpened.add(() -> item.setText(Words.say(key.get())));
        return item;
    }

    MenuItem check(String key, BooleanSupplier state, Consumer<Boolean> change) {
        CheckMenuItem item = new CheckMenuItem(Words.say(key));
        item.setId(id(key));
        item.setOnAction(chosen -> change.accept(!state.getAsBoolean()));
        whenOpened.add(() -> item.setSelected(state.getAsBoolean()));
        return item;
    }

    /** One of several that exclude each other. */
    MenuItem option(String id, String text, BooleanSupplier selected, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setId(id);
        item.setOnAction(chosen -> action.run());
        whenOpened.add(() -> item.setSelected(selected.getAsBoolean()));
        return item;
    }

    /** A submenu whose entries are made each time. */
    Menu listing(String key, Supplier<Stream<MenuItem>> entries) {
        Menu menu = submenu(key);
        whenOpened.add(() -> {
            menu.getItems().setAll(entries.get().toList());
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    static Menu submenu(String key, MenuItem... items) {
        Menu menu = new Menu(Words.say(key), null, items);
        menu.setId(id(key));
        return menu;
    }

    static MenuItem keyed(String keys, MenuItem item) {
        item.setAccelerator(KeyCombination.keyCombination(keys));
        return item;
    }

    private static String id(String key) {
        return key.replace('.', '-');
    }
}
