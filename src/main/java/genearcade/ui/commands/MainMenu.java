package genearcade.ui.commands;

import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.home.Preferences;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.controls.Controls;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.shell.PanelMaximizer;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.story.ViewState;
import genearcade.ui.tab.Tab;
import genearcade.ui.words.Typefaces;
import genearcade.ui.words.Words;
import genearcade.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's one menu. An entry that has nothing to act on in the showing tab is greyed. */
public final class MainMenu {
    private final WindowContext shell;
    private final FileCommands documents;
    private final ExportCommands exports;
    private final MenuButton root = new MenuButton(Words.say("menu"), new FontIcon(Feather.MENU));
    private final List<Runnable> whenOpened = new ArrayList<>();
    private final List<MenuItem> greyable = new ArrayList<>();

    public MainMenu(WindowContext shell, LessonCommands lessonCommands, MakeLevelCommands levels) {
        this.shell = shell;
        documents = new FileCommands(shell);
        exports = new ExportCommands(shell);
        HelpSheets help = new HelpSheets(shell);
        root.setId("menu");
        root.setTooltip(new Tooltip(root.getText()));
        root.setMinWidth(Region.USE_PREF_SIZE);
        root.getItems()
                .addAll(
                        keyed("Shortcut+O", item("menu.open", documents::chooseFile)),
                        listing("menu.recent", this::recent),
                        keyed("Shortcut+S", item("menu.save-run", this::saving, Runnable::run)),
                        exportMenu(),
                        levelMenu(levels),
                        lessonMenu(lessonCommands),
                        new SeparatorMenuItem(),
                        keyed(
                                "F5",
                                check(
                                        "menu.projector",
                                        () -> shell.appearance().projector().get(),
                                        shell.appearance().projector()::set)),
                        listing("menu.fill", this::panels),
                        check("menu.dark", () -> preferences().looks().dark(), on -> look(now -> now.withDark(on))),
                        listing(
                                "menu.text-size",
                                () -> Preferences.TEXT_SIZES.stream()
                                        .map(size -> option(
                                                "text-size-" + size,
                                                Words.say("number.percent", size / 100.0),
                                                size == preferences().looks().textSize(),
                                                () -> look(now -> now.withTextSize(size))))),
                        check(
                                "menu.reduced-motion",
                                () -> preferences().looks().reducedMotion(),
                                on -> look(now -> now.withReducedMotion(on))),
                        listing("menu.language", this::languages),
                        new SeparatorMenuItem(),
                        item("menu.glossary", help::glossary),
                        keyed("F1", item("menu.shortcuts", help::shortcuts)),
                        item("menu.about", help::about));
        root.setOnShowing(opening -> whenOpened.forEach(Runnable::run));
        // A greyed entry ignores its key, and would go on doing so in a tab where it has something to act on.
        root.setOnHidden(closed -> greyable.forEach(item -> item.setDisable(false)));
    }

    public Node root() {
        return root;
    }

    /** What can be done with one panel, for a right click on it. */
    public List<MenuItem> itemsFor(Node panel) {
        return Stream.concat(
                        Stream.of(
                                shell.fill().on().get()
                                        ? item("menu.unfill", shell.fill()::restore)
                                        : item("menu.fill-this", () -> shell.fillWith(panel))),
                        pictures()
                                .filter(picture ->
                                        PanelMaximizer.panelAround(picture).equals(Optional.of(panel)))
                                .map(picture -> Controls.item(
                                        "picture",
                                        Words.say("menu.picture-of", picture.getAccessibleRoleDescription()),
                                        () -> exports.picture(picture))))
                .toList();
    }

    private Stream<MenuItem> recent() {
        return Stream.concat(
                preferences().recent().stream()
                        .map(path -> Controls.item(
                                "recent-" + BuiltInContent.stem(path.toString()),
                                path.toString(),
                                () -> documents.open(path))),
                shell.userStore().earlierRuns().stream()
                        .map(run -> Controls.item(
                                "earlier-" + run.tab(),
                                Words.say(
                                        "menu.earlier-run",
                                        tabName(run.tab()),
                                        run.saved().toEpochMilli()),
                                () -> documents.open(run.file()))));
    }

    /** Side by side keeps a run for each world, under its own name and the world's. */
    private String tabName(String key) {
        return shell.tabs().all().stream()
                .filter(tab -> key.startsWith(tab.key()) || key.endsWith(tab.key()))
                .map(Tab::name)
                .collect(Collectors.joining(Words.say("news.separator")));
    }

    private Menu exportMenu() {
        return menu(
                "menu.export",
                item("menu.save-setup", shell.tabs()::lessonTab, exports::setup),
                item(
                        "menu.command",
                        this::position,
                        at -> exports.command(shell.tabs().lessonTab().orElseThrow(), at.run())),
                new SeparatorMenuItem(),
                item("menu.statistics", this::position, exports::statistics),
                item("menu.comparison", shell.tabs()::experiment, exports::experimentCsv),
                item("menu.genome", shell.tabs()::moment, exports::genome),
                item(
                        "menu.step-gif",
                        () -> shell.tabs()
                                .moment()
                                .filter(moment -> moment.position().inspection().isEmpty()),
                        exports::stepAnimation),
                item("menu.replay-gif", shell.tabs()::moment, exports::replayAnimation),
                listing(
                        "menu.pictures",
                        () -> pictures()
                                .map(picture -> Controls.item(
                                        "picture-"
                                                + PanelMaximizer.panelAround(picture)
                                                        .orElseThrow()
                                                        .getId(),
                                        nameOf(picture),
                                        () -> exports.picture(picture)))));
    }

    private Menu levelMenu(MakeLevelCommands levels) {
        Supplier<Optional<Setup>> setup = () -> position().map(at -> at.run().setup());
        return menu(
                "menu.levels",
                item("menu.draw-maze", () -> levels.draw(WorldKind.MAZE)),
                item("menu.draw-track", () -> levels.draw(WorldKind.RACE)),
                new SeparatorMenuItem(),
                listing(
                        "menu.my-levels",
                        () -> Stream.of(WorldKind.values())
                                .flatMap(world -> shell.userStore().levels(world).stream()
                                        .map(file -> Controls.item(
                                                "my-level-" + BuiltInContent.stem(file.toString()),
                                                Words.say(
                                                        "menu.part",
                                                        Words.name("world.", world),
                                                        BuiltInContent.stem(file.toString())),
                                                () -> documents.open(file))))),
                item("menu.remove-level", () -> setup.get().flatMap(levels::keptFile), levels::confirmRemoving),
                item("menu.save-level", setup, levels::copy),
                keyed(
                        "Shortcut+R",
                        item("menu.reload-level", () -> setup.get().flatMap(SetupLoader::levelFile), documents::open)));
    }

    private Menu lessonMenu(LessonCommands lessonCommands) {
        Supplier<Optional<LessonTopic>> own = () ->
                shell.tab().topic().filter(topic -> preferences().lessons().containsKey(topic));
        return menu(
                "menu.lessons",
                item("menu.hand-in", () -> lessonCommands.handIn(Optional.empty())),
                item("menu.collect", documents::chooseHandIns),
                item("menu.clear", lessonCommands::confirmClearing),
                new SeparatorMenuItem(),
                item("menu.copy-lesson", () -> shell.tab().topic(), lessonCommands::copyLesson),
                item("menu.open-lesson", documents::chooseLessonFolder),
                item(
                        "menu.reload-lesson",
                        own,
                        topic -> shell.tabs().teach(topic, preferences().lessonIn(topic))),
                item("menu.built-in-lesson", own, topic -> shell.tabs().teach(topic, LessonSource.of(topic))));
    }

    private Stream<MenuItem> panels() {
        return shell.fill().on().get()
                ? Stream.of(item("menu.unfill", shell.fill()::restore))
                : shell.visible(".panel").stream()
                        .map(panel -> Controls.item(
                                "fill-" + panel.getId(), panel.getAccessibleText(), () -> shell.fillWith(panel)));
    }

    private Stream<MenuItem> languages() {
        return Stream.concat(
                        Stream.of(Optional.<Language>empty()),
                        Stream.of(Language.values()).map(Optional::of))
                .map(language -> {
                    String code = language.map(Language::code).orElse("system");
                    MenuItem item = option(
                            "language-" + code,
                            Words.say("language." + code),
                            language.equals(preferences().looks().language()),
                            () -> look(now -> now.in(language)));
                    item.setStyle(language.map(Typefaces::styleFor).orElse(""));
                    return item;
                });
    }

    private Stream<SketchCanvas> pictures() {
        return shell.visible(".sketch").stream()
                .map(SketchCanvas.class::cast)
                .filter(sketch ->
                        sketch.getAccessibleText() != null && sketch.box().height() > 0);
    }

    private static String nameOf(SketchCanvas picture) {
        String panel = PanelMaximizer.panelAround(picture).orElseThrow().getAccessibleText();
        return panel.equals(picture.getAccessibleRoleDescription())
                ? panel
                : Words.say("menu.part", panel, picture.getAccessibleRoleDescription());
    }

    /** A lesson tab saves its run, and Compare its comparison or sweep. */
    private Optional<Runnable> saving() {
        return position()
                .<Runnable>map(at -> () -> documents.saveRun(at))
                .or(() -> shell.tabs().experiment().map(shown -> () -> exports.saveExperiment(shown)));
    }

    private Optional<ViewState> position() {
        return shell.tabs().moment().map(StepViewData::position);
    }

    private Preferences preferences() {
        return shell.userStore().preferences().get();
    }

    private void look(UnaryOperator<Preferences.Looks> change) {
        shell.userStore().prefer(now -> now.looking(change));
    }

    /** Its key does nothing under a sheet. */
    private MenuItem item(String key, Runnable action) {
        return Controls.item(key.replace('.', '-'), Words.say(key), () -> {
            if (!shell.overlay().hasSheet()) {
                action.run();
            }
        });
    }

    private <T> MenuItem item(String key, Supplier<Optional<T>> subject, Consumer<T> action) {
        MenuItem item = item(
                key,
                () -> subject.get()
                        .ifPresentOrElse(
                                action, () -> shell.overlay().tell(Words.say("news.nothing", Words.say(key)))));
        greyable.add(item);
        whenOpened.add(() -> item.setDisable(subject.get().isEmpty()));
        return item;
    }

    private MenuItem check(String key, BooleanSupplier state, Consumer<Boolean> change) {
        CheckMenuItem item = new CheckMenuItem(Words.say(key));
        item.setId(key.replace('.', '-'));
        item.setOnAction(chosen -> change.accept(!state.getAsBoolean()));
        whenOpened.add(() -> item.setSelected(state.getAsBoolean()));
        return item;
    }

    private static MenuItem option(String id, String text, boolean selected, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setId(id);
        item.setSelected(selected);
        item.setOnAction(chosen -> action.run());
        return item;
    }

    /** A submenu whose entries are made each time. */
    private Menu listing(String key, Supplier<Stream<MenuItem>> entries) {
        Menu menu = menu(key);
        whenOpened.add(() -> {
            menu.getItems().setAll(entries.get().toList());
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    private static Menu menu(String key, MenuItem... items) {
        Menu menu = new Menu(Words.say(key), null, items);
        menu.setId(key.replace('.', '-'));
        return menu;
    }

    private static MenuItem keyed(String keys, MenuItem item) {
        item.setAccelerator(KeyCombination.keyCombination(keys));
        return item;
    }
}
