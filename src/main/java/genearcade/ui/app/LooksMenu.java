package genearcade.ui.app;

import genearcade.files.home.Preferences;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.words.Typefaces;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The entries that change the window's {@link Preferences.Looks}. */
record LooksMenu(MenuEntries entries, WindowContext context) {

    Menu appearance() {
        Menu menu = MenuEntries.submenu(
                "menu.appearance",
                entries.check("menu.dark", () -> looks().dark(), on -> change(now -> now.withDark(on))),
                entries.check(
                        "menu.reduced-motion",
                        () -> looks().reducedMotion(),
                        on -> change(now -> now.withReducedMotion(on))),
                new SeparatorMenuItem());
        for (int size : Preferences.TEXT_SIZES) {
            menu.getItems()
                    .add(entries.option(
                            "text-size-" + size,
                            Words.say("menu.text-size", size),
                            () -> looks().textSize() == size,
                            () -> change(now -> now.withTextSize(size))));
        }
        return menu;
    }

    Menu languages() {
        return MenuEntries.submenu(
                "menu.language",
                Stream.concat(
                                Stream.of(Optional.<Language>empty()),
                                Stream.of(Language.values()).map(Optional::of))
                        .map(this::entry)
                        .toArray(MenuItem[]::new));
    }

    private MenuItem entry(Optional<Language> language) {
        MenuItem item = entries.option(
                "language-" + language.map(Language::code).orElse("system"),
                Words.say(language.map(one -> "language." + one.code()).orElse("language.system")),
                () -> language.equals(looks().language()),
                () -> change(now -> now.in(language)));
        item.setStyle(language.map(Typefaces::styleFor).orElse(""));
        return item;
    }

    private Preferences.Looks looks() {
        return context.preferences().looks();
    }

    private void change(UnaryOperator<Preferences.Looks> change) {
        context.userStore().prefer(now -> now.looking(change));
    }
}
