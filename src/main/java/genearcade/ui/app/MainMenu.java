package genearcade.ui.app;

import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.editor.LevelCommands;
import genearcade.ui.export.ExportCommands;
import genearcade.ui.export.WorksheetSheet;
import genearcade.ui.run.RunTab;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's one menu. An entry that has nothing to act on in the showing tab is greyed. */
final class MainMenu {
    private final WindowContext context;
    private final Tabs tabs;
    private final MenuButton root = new MenuButton(Words.say("menu"), new FontIcon(Feather.MENU));
    private final MenuEntries entries;
    private final PanelMenu panelMenu;
    private final ExportMenu exports;
    private final ProjectorMode projector;
    private final LevelCommands levels;
    private final LessonCommands lessonCommands;

    MainMenu(
            WindowContext context,
            Tabs tabs,
            ProjectorMode projector,
            PanelMaximizer maximizer,
            LevelCommands levels,
            LessonCommands lessonCommands) {
        this.context = context;
        this.tabs = tabs;
        entries = new MenuEntries(context.overlay(), root);
        this.projector = projector;
        this.levels = levels;
        this.lessonCommands = lessonCommands;
        exports = new ExportMenu(entries, tabs, new ExportCommands(context));
        panelMenu = new PanelMenu(context.overlay(), maximizer, exports::savePicture);
        root.setId("menu");
        root.setTooltip(new Tooltip(root.getText()));
        root.setMinWidth(Region.USE_PREF_SIZE);
        root.addEventFilter(MenuButton.ON_SHOWING, opening -> fill());
    }

    /** The entries would delay the start, so they are made when the menu opens, or at a key that may be one of theirs. */
    void fill() {
        if (!root.getItems().isEmpty()) {
            return;
        }
        LooksMenu looks = new LooksMenu(entries, context);
        HelpSheets help = new HelpSheets(context);

        root.getItems()
                .addAll(
                        MenuEntries.keyed("Shortcut+O", entries.item("menu.open", this::chooseFile)),
                        entries.listing(
                                "menu.recent",
                                () -> Stream.concat(recent(), new EarlierDrafts(context, tabs, levels).entries())),
                        MenuEntries.keyed("Shortcut+R", reload()),
                        MenuEntries.keyed("Shortcut+S", exports.save()),
                        exports.submenu(panelMenu),
                        levelMenu(),
                        lessonMenu(),
                        new SeparatorMenuItem(),
                        MenuEntries.keyed(
                                "F5", entries.check("menu.projector", projector::isOn, on -> projector.toggle())),
                        entries.listing("menu.fill", panelMenu::panelEntries),
                        looks.appearance(),
                        looks.languages(),
                        new SeparatorMenuItem(),
                        entries.item("menu.glossary", help::glossary),
                        MenuEntries.keyed("F1", entries.item("menu.shortcuts", help::shortcuts)),
                        entries.item("menu.about", help::about));
    }

    Node root() {
        return root;
    }

    PanelMenu panelMenu() {
        return panelMenu;
    }

    private void chooseFile() {
        context.dialogs().toOpen(Words.say("menu.open")).ifPresent(tabs::open);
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

    /** One entry reads again what is being edited outside the window. */
    private MenuItem reload() {
        return entries.worded(
                () -> editedLevel().isPresent()
                        ? "menu.reload-level"
                        : editedLesson().isPresent() ? "menu.reload-lesson" : "menu.reload",
                entries.item(
                        "menu.reload",
                        () -> editedLevel()
                                .<Runnable>map(file -> () -> tabs.open(file))
                                .or(() -> editedLesson().map(topic -> () -> lessonCommands.reload(topic))),
                        Runnable::run));
    }

    /** A level in the lesson's folder is read again with the lesson. */
    private Optional<Path> editedLevel() {
        Optional<LessonSource> lesson = editedLesson().map(context.preferences()::lessonIn);
        return running()
                .flatMap(SetupLoader::levelFile)
                .filter(file -> !(lesson.orElse(null) instanceof LessonSource.Folder folder
                        && file.toAbsolutePath().startsWith(folder.path().toAbsolutePath())));
    }

    private Optional<LessonTopic> editedLesson() {
        return tabs.showing()
                .get()
                .topic()
                .filter(topic -> context.preferences().lessonIn(topic) instanceof LessonSource.Folder);
    }

    private Menu levelMenu() {

        return MenuEntries.submenu(
                "menu.levels",
                entries.item("menu.draw-maze", () -> levels.draw(WorldKind.MAZE)),
                entries.item("menu.draw-track", () -> levels.draw(WorldKind.RACE)),
                new SeparatorMenuItem(),
                entries.listing(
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
                entries.item("menu.remove-level", () -> running().flatMap(levels::keptFile), levels::confirmRemoving),
                entries.item("menu.save-level", this::running, levels::copy));
    }

    private Menu lessonMenu() {
        return MenuEntries.submenu(
                "menu.lessons",
                entries.item("menu.hand-in", () -> tabs.handIn(Optional.empty())),
                entries.item("menu.collect", tabs::chooseHandIns),
                entries.item("menu.clear", lessonCommands::confirmClearing),
                new SeparatorMenuItem(),
                entries.item("menu.worksheets", () -> new WorksheetSheet(context).open(running())),
                entries.item("menu.copy-lesson", () -> tabs.showing().get().topic(), lessonCommands::copyLesson),
                entries.item("menu.open-lesson", tabs::chooseLessonFolder));
    }

    private Optional<Setup> running() {
        return tabs.showing(RunTab.class)
                .flatMap(RunTab::stepData)
                .map(stepData -> stepData.viewState().run().setup());
    }
}
