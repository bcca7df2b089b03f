package genearcade.ui.app;

import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.experiment.Experiment;
import genearcade.files.home.Preferences;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.compare.CompareTab;
import genearcade.ui.editor.LevelCommands;
import genearcade.ui.export.ExportCommands;
import genearcade.ui.export.WorksheetSheet;
import genearcade.ui.hand.HandTab;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.TabState;
import genearcade.ui.run.RunTab;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Typefaces;
import genearcade.ui.toolkit.words.Words;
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
import javafx.scene.control.ContextMenu;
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
final class MainMenu {
    private final WindowContext context;
    private final Tabs tabs;
    private final PanelMaximizer maximizer;
    private final ContextMenu panelMenu = new ContextMenu();
    private final ExportCommands exports;
    private final MenuButton root = new MenuButton(Words.say("menu"), new FontIcon(Feather.MENU));
    private final List<Runnable> whenOpened = new ArrayList<>();
    private final List<MenuItem> greyable = new ArrayList<>();

    MainMenu(
            WindowContext context,
            Tabs tabs,
            ProjectorMode projector,
            PanelMaximizer maximizer,
            LevelCommands levels,
            LessonCommands lessonCommands) {
        this.context = context;
        this.tabs = tabs;
        this.maximizer = maximizer;
        exports = new ExportCommands(context);
        HelpSheets help = new HelpSheets(context);
        root.setId("menu");
        root.setTooltip(new Tooltip(root.getText()));
        root.setMinWidth(Region.USE_PREF_SIZE);
        root.getItems()
                .addAll(
                        keyed(
                                "Shortcut+O",
                                item(
                                        "menu.open",
                                        () -> context.dialogs()
                                                .toOpen(Words.say("menu.open"))
                                                .ifPresent(tabs::open))),
                        listing(
                                "menu.recent",
                                () -> Stream.concat(recent(), new EarlierDrafts(context, tabs, levels).entries())),
                        keyed("Shortcut+S", item("menu.save-run", this::saving, Runnable::run)),
                        exportMenu(),
                        levelMenu(levels),
                        lessonMenu(lessonCommands),
                        new SeparatorMenuItem(),
                        keyed("F5", check("menu.projector", projector::isOn, on -> projector.toggle())),
                        listing("menu.fill", this::panels),
                        check(
                                "menu.dark",
                                () -> context.preferences().looks().dark(),
                                on -> look(now -> now.withDark(on))),
                        listing(
                                "menu.text-size",
                                () -> Preferences.TEXT_SIZES.stream()
                                        .map(size -> option(
                                                "text-size-" + size,
                                                Words.say("number.percent", size / 100.0),
                                                size
                                                        == context.preferences()
                                                                .looks()
                                                                .textSize(),
                                                () -> look(now -> now.withTextSize(size))))),
                        check(
                                "menu.reduced-motion",
                                () -> context.preferences().looks().reducedMotion(),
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

    Node root() {
        return root;
    }

    /** What can be done with one panel, for a right click on it. */
    void showFor(Node panel, double x, double y) {
        panelMenu.getItems().setAll(itemsFor(panel));
        panelMenu.show(panel.getScene().getWindow(), x, y);
    }

    void hideForPanel() {
        panelMenu.hide();
    }

    private List<MenuItem> itemsFor(Node panel) {
        return Stream.concat(
                        Stream.of(
                                maximizer.panel().isPresent()
                                        ? item("menu.unfill", maximizer::restore)
                                        : item("menu.fill-this", () -> fillWith(panel))),
                        pictures()
                                .filter(picture ->
                                        PanelMaximizer.panelAround(picture).equals(Optional.of(panel)))
                                .map(picture -> Controls.item(
                                        "picture",
                                        Words.say("menu.picture-of", picture.getAccessibleRoleDescription()),
                                        () -> export(picture))))
                .toList();
    }

    private Stream<MenuItem> recent() {
        return Stream.concat(
                context.preferences().recent().stream()
                        .map(path -> Controls.item(
                                "recent-" + BuiltInContent.stem(path.toString()),
                                path.toString(),
                                () -> tabs.open(path))),
                context.userStore().earlierRuns().stream()
                        .map(run -> Controls.item(
                                "earlier-" + run.name(),
                                Words.say(
                                        "menu.earlier-run",
                                        tabName(run.name()),
                                        run.saved().toEpochMilli()),
                                () -> tabs.open(run.file()))));
    }

    /** Side by side keeps a run for each world, under its own name and the world's. */
    private String tabName(String key) {
        return tabs.all().stream()
                .filter(tab -> key.startsWith(tab.key()) || key.endsWith(tab.key()))
                .map(tab -> tab.name().get())
                .collect(Collectors.joining(Words.say("news.separator")));
    }

    private Menu exportMenu() {
        return menu(
                "menu.export",
                item(
                        "menu.save-setup",
                        () -> tabs.showing(RunTab.class),
                        tab -> exports.setup(tabs.showing().get().key(), tab.drafted())),
                item(
                        "menu.command",
                        this::viewState,
                        at -> exports.command(
                                tabs.showing(RunTab.class).orElseThrow().drafted(), at.run())),
                new SeparatorMenuItem(),
                csv(),
                item("menu.genome", this::stepData, exports::genome),
                item(
                        "menu.step-gif",
                        () -> stepData()
                                .filter(stepData ->
                                        stepData.viewState().inspection().isEmpty()),
                        exports::stepAnimation),
                replayGif(),
                listing(
                        "menu.pictures",
                        () -> pictures()
                                .map(picture -> Controls.item(
                                        "picture-"
                                                + PanelMaximizer.panelAround(picture)
                                                        .orElseThrow()
                                                        .getId(),
                                        nameOf(picture),
                                        () -> export(picture)))));
    }

    /** One entry saves the numbers of a run, or of Compare. */
    private MenuItem csv() {
        MenuItem item = item(
                "menu.statistics",
                () -> viewState()
                        .<Runnable>map(at -> () -> exports.statistics(at))
                        .or(() -> experiment().map(shown -> () -> exports.experimentCsv(shown))),
                Runnable::run);
        whenOpened.add(() -> item.setText(
                Words.say(tabs.showing(CompareTab.class).isPresent() ? "menu.comparison" : "menu.statistics")));
        return item;
    }

    /** One entry saves whatever moves on the stage. */
    private MenuItem replayGif() {
        Supplier<Optional<TabState>> lapse = () -> tabs.playback()
                .filter(playback -> playback.timeLapse().get())
                .flatMap(playback -> playback.tabState().get());
        MenuItem item = item(
                "menu.replay-gif",
                () -> lapse.get()
                        .<Runnable>map(at ->
                                () -> exports.timeLapse(tabs.showing().get().key(), at.viewStates()))
                        .or(() -> stepData().map(shown -> () -> exports.replayAnimation(shown))),
                Runnable::run);
        whenOpened.add(
                () -> item.setText(Words.say(lapse.get().isPresent() ? "menu.time-lapse-gif" : "menu.replay-gif")));
        return item;
    }

    private Menu levelMenu(LevelCommands levels) {
        Supplier<Optional<Setup>> setup = () -> viewState().map(at -> at.run().setup());
        return menu(
                "menu.levels",
                item("menu.draw-maze", () -> levels.draw(WorldKind.MAZE)),
                item("menu.draw-track", () -> levels.draw(WorldKind.RACE)),
                new SeparatorMenuItem(),
                listing(
                        "menu.my-levels",
                        () -> Stream.of(WorldKind.values())
                                .flatMap(world -> context.userStore().levels(world).stream()
                                        .map(file -> Controls.item(
                                                "my-level-" + BuiltInContent.stem(file.toString()),
                                                Words.say(
                                                        "menu.part",
                                                        Words.name("world.", world),
                                                        BuiltInContent.stem(file.toString())),
                                                () -> tabs.open(file))))),
                item("menu.remove-level", () -> setup.get().flatMap(levels::keptFile), levels::confirmRemoving),
                item("menu.save-level", setup, levels::copy),
                keyed(
                        "Shortcut+R",
                        item("menu.reload-level", () -> setup.get().flatMap(SetupLoader::levelFile), tabs::open)));
    }

    private Menu lessonMenu(LessonCommands lessonCommands) {
        Supplier<Optional<LessonTopic>> own = () -> tabs.showing()
                .get()
                .topic()
                .filter(topic -> context.preferences().lessons().containsKey(topic));
        return menu(
                "menu.lessons",
                item("menu.hand-in", () -> tabs.handIn(Optional.empty())),
                item("menu.collect", tabs::chooseHandIns),
                item("menu.clear", lessonCommands::confirmClearing),
                new SeparatorMenuItem(),
                item(
                        "menu.worksheets",
                        () -> new WorksheetSheet(context)
                                .open(viewState().map(at -> at.run().setup()))),
                item("menu.copy-lesson", () -> tabs.showing().get().topic(), lessonCommands::copyLesson),
                item("menu.open-lesson", tabs::chooseLessonFolder),
                item("menu.reload-lesson", own, topic -> {
                    LessonSource lesson = context.preferences().lessonIn(topic);
                    tabs.teach(topic, lesson);
                    new FileWarnings(context).ofLesson(lesson);
                }),
                item("menu.built-in-lesson", own, topic -> tabs.teach(topic, LessonSource.of(topic))));
    }

    private Stream<MenuItem> panels() {
        return maximizer.panel().isPresent()
                ? Stream.of(item("menu.unfill", maximizer::restore))
                : maximizer.visible(".panel").stream()
                        .map(panel -> Controls.item(
                                "fill-" + panel.getId(), panel.getAccessibleText(), () -> fillWith(panel)));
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
                            language.equals(context.preferences().looks().language()),
                            () -> look(now -> now.in(language)));
                    item.setStyle(language.map(Typefaces::styleFor).orElse(""));
                    return item;
                });
    }

    private Stream<SketchCanvas> pictures() {
        return maximizer.visible(".sketch").stream()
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

    /** A run's tab saves its run, and Compare its comparison or sweep. */
    private Optional<Runnable> saving() {
        return viewState()
                .<Runnable>map(at -> () -> exports.run(at))
                .or(() -> experiment().map(shown -> () -> exports.saveExperiment(shown)))
                .or(() -> tabs.showing(HandTab.class).map(tab -> tab::save));
    }

    private Optional<ViewState> viewState() {
        return stepData().map(StepViewData::viewState);
    }

    private Optional<StepViewData> stepData() {
        return tabs.showing(RunTab.class).flatMap(RunTab::stepData);
    }

    private Optional<Experiment> experiment() {
        return tabs.showing(CompareTab.class).flatMap(CompareTab::experiment);
    }

    private void export(SketchCanvas picture) {
        exports.picture(
                picture, tabs.showing().get().key(), stepData(), tabs.tab().provenance());
    }

    private void fillWith(Node panel) {
        maximizer.fillWith(panel);
        context.overlay().tell(Words.say("news.filled"));
    }

    private void look(UnaryOperator<Preferences.Looks> change) {
        context.userStore().prefer(now -> now.looking(change));
    }

    /** Its key does nothing under a sheet. */
    private MenuItem item(String key, Runnable action) {
        return Controls.item(key.replace('.', '-'), Words.say(key), () -> {
            if (!context.overlay().hasSheet()) {
                action.run();
            }
        });
    }

    private <T> MenuItem item(String key, Supplier<Optional<T>> subject, Consumer<T> action) {
        MenuItem item = item(
                key,
                () -> subject.get()
                        .ifPresentOrElse(
                                action, () -> context.overlay().tell(Words.say("news.nothing", Words.say(key)))));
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
