package genearcade.ui.window;

import genearcade.cli.LaunchOptions;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Recheck;
import genearcade.files.home.Preferences;
import genearcade.lesson.LessonSource;
import genearcade.ui.commands.FileCommands;
import genearcade.ui.commands.LessonCommands;
import genearcade.ui.commands.MainMenu;
import genearcade.ui.commands.MakeLevelCommands;
import genearcade.ui.commands.Shortcuts;
import genearcade.ui.controls.LayoutMode;
import genearcade.ui.controls.Overlay;
import genearcade.ui.lesson.LessonListActions;
import genearcade.ui.lesson.LessonLoader;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.shell.Appearance;
import genearcade.ui.shell.PanelMaximizer;
import genearcade.ui.shell.WindowContext;
import genearcade.ui.storage.FileDialogs;
import genearcade.ui.storage.UserStore;
import genearcade.ui.tab.BuiltInCache;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabBar;
import genearcade.ui.tab.TabContext;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.Tabs;
import genearcade.ui.words.Typefaces;
import genearcade.ui.words.Words;
import genearcade.ui.work.FileJobs;
import genearcade.ui.work.TaskRunner;
import genearcade.ui.work.TaskRunners;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Puts the window together: the tab bar, the tab that is showing, and whatever lies over them. */
public final class MainWindow implements AutoCloseable {
    private static final double MIN_WIDTH = 1024;
    private static final double MIN_HEIGHT = 620;
    private static final double TITLE_BAR = 25;
    private static final Language SYSTEM_LANGUAGE = Language.withCode(
                    Locale.getDefault(Locale.Category.DISPLAY).getLanguage())
            .orElse(Language.ENGLISH);

    private final BorderPane frame = new BorderPane();
    private final ContextMenu panelMenu = new ContextMenu();
    private final ChangeListener<Optional<Playback>> driver = (any, before, now) -> drive();
    private final Stage stage;
    private final FrameTimer frameTimer;
    private final WindowContext shell;
    private final LessonCommands lessonCommands;
    private final MakeLevelCommands levels;
    private Optional<TabViews> page = Optional.empty();
    private MainMenu menu;
    private TabBar bar;

    public MainWindow(
            Stage stage, BuiltInCache builtIns, UserStore userStore, LaunchOptions opening, FileDialogs dialogs) {
        this(stage, builtIns, userStore, opening, dialogs, new FrameTimer(LongUnaryOperator.identity()));
    }

    MainWindow(
            Stage stage,
            BuiltInCache builtIns,
            UserStore userStore,
            LaunchOptions opening,
            FileDialogs dialogs,
            FrameTimer frameTimer) {
        this.stage = stage;
        this.frameTimer = frameTimer;
        Words.use(language(userStore.preferences().get()));
        ObjectProperty<LayoutMode> layout = new SimpleObjectProperty<>(LayoutMode.WIDE);
        TabContext context = new TabContext(new Theme(), builtIns, userStore, new TaskRunners(), opening, layout);
        Overlay overlay = new Overlay(frame);
        Scene scene = new Scene(overlay.root());
        TaskRunner files = context.taskRunners().another();
        overlay.root().getChildren().add(context.theme().probes());
        shell = new WindowContext(
                context,
                new Tabs(context, new LessonListActions() {
                    @Override
                    public void handIn(Optional<LessonSource> lesson) {
                        MainWindow.this.handIn(lesson);
                    }

                    @Override
                    public void saveGradebook(ClassWork work, Map<ClassWork.Given, Recheck> checks) {
                        files().saveGradebook(work, checks);
                    }

                    @Override
                    public void collect() {
                        files().chooseHandIns();
                    }

                    @Override
                    public void openLessonFolder() {
                        files().chooseLessonFolder();
                    }
                }),
                overlay,
                new FileJobs(files, this::fail),
                dialogs,
                new PanelMaximizer(),
                new Appearance(stage, scene, layout));
        levels = new MakeLevelCommands(shell);
        lessonCommands = new LessonCommands(shell, () -> {
            levels.forgetDrawings();
            showTab();
        });
        menu = new MainMenu(shell, lessonCommands, levels);
        bar = new TabBar(shell.tabs(), menu.root());
        frame.setMinSize(0, 0);
        frame.setTop(bar.top());
        frame.setBottom(bar.bottom());
        stage.setTitle(Words.say("title"));
        stage.setScene(scene);
        listen(scene);
        look();
        showTab();
        show();
        watchTheHomeFolder(files);
        begin(opening, files);
    }

    /** The playback of the tab that is showing. Compare has none until its plan is made. */
    public Optional<Playback> playback() {
        return shell.tab().playback();
    }

    Tabs tabs() {
        return shell.tabs();
    }

    /** Whether the tab that is showing has done all that it was asked to, apart from a comparison's many seeds. */
    public boolean settled() {
        return shell.jobs().settled() && levels.settled() && shell.tab().settled();
    }

    /** Says what went wrong, and leaves the runs as they are. */
    public void fail(Throwable failure) {
        shell.overlay().say(Words.say("sheet.failed"), Words.failure(failure));
    }

    private void watchTheHomeFolder(TaskRunner files) {
        UserStore userStore = shell.userStore();
        UnsavedWorkGuard unkept = new UnsavedWorkGuard(shell, () -> handIn(Optional.empty()));
        userStore.onTrouble(trouble ->
                files.foreground().execute(() -> shell.overlay().banners().announce(Words.failure(trouble))));
        userStore.onWritten(() -> files.foreground().execute(unkept::review));
        stage.setOnCloseRequest(request -> {
            request.consume();
            shell.jobs().cancel();
            unkept.askToClose(stage::close);
        });
        stage.focusedProperty().addListener((any, before, focused) -> {
            if (focused) {
                files.background().execute(userStore::lookAround);
                shell.tabs().all().forEach(tab -> tab.lessonLoader().ifPresent(LessonLoader::catchUp));
            }
        });
    }

    private void begin(LaunchOptions opening, TaskRunner files) {
        opening.document().ifPresent(files()::show);
        opening.dropped().forEach(files()::open);
        opening.generation()
                .ifPresent(generation -> shell.tab().playback().ifPresent(playback -> {
                    playback.commands().runTo(generation);
                    if (opening.document().isPresent()) {
                        playback.commands().goTo(generation);
                    }
                }));
        lessonCommands.offerStart();
        PauseTransition started = new PauseTransition(Duration.seconds(1));
        started.setOnFinished(done -> {
            // Some window managers open a window at its least size, whatever size it asks for. So that is lowered only
            // now.
            stage.setMinWidth(Math.min(MIN_WIDTH, stage.getMinWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, stage.getMinHeight()));
            files.background().execute(shell.context().builtIns()::readAhead);
        });
        started.play();
    }

    private void listen(Scene scene) {
        new Shortcuts(shell).install(scene);
        JobCard.follow(shell.jobs(), shell.overlay());
        shell.tabs().showing().addListener((any, before, now) -> showTab());
        shell.context().layout().addListener((any, before, now) -> bar.show(shell.tab(), now));
        shell.userStore().preferences().addListener((any, before, now) -> {
            if (!before.looks().equals(now.looks())) {
                look();
            }
        });
        frame.setOnContextMenuRequested(request -> PanelMaximizer.panelAround((Node) request.getTarget())
                .ifPresent(panel -> {
                    panelMenu.getItems().setAll(menu.itemsFor(panel));
                    panelMenu.show(frame, request.getScreenX(), request.getScreenY());
                }));
        frame.addEventFilter(MouseEvent.MOUSE_PRESSED, pressed -> panelMenu.hide());
        frame.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        frame.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().forEach(file -> new FileCommands(shell).open(file.toPath()));
            drop.setDropCompleted(drop.getDragboard().hasFiles());
        });
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(Appearance.DESIGN_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(Appearance.DESIGN_HEIGHT + TITLE_BAR, screen.getHeight()));
        stage.setWidth(stage.getMinWidth());
        stage.setHeight(stage.getMinHeight());
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.show();
    }

    private static Language language(Preferences preferences) {
        return preferences.looks().language().orElse(SYSTEM_LANGUAGE);
    }

    private void look() {
        Preferences preferences = shell.userStore().preferences().get();
        Language language = language(preferences);
        shell.appearance().apply(preferences.looks(), language);
        // JavaFX words its own menus, such as a text field's, in the default locale.
        Locale.setDefault(language.locale());
        if (language != Words.language()) {
            Words.use(language);
            shell.tabs().all().forEach(Tab::outdate);

            menu = new MainMenu(shell, lessonCommands, levels);
            bar = new TabBar(shell.tabs(), menu.root());
            frame.setTop(bar.top());
            frame.setBottom(bar.bottom());
            showTab();
            lessonCommands.offerStart();
            menu.root().requestFocus();
        }
        if (Typefaces.familyFor(language).isEmpty()) {
            shell.overlay().tell(Message.of("news.no-font").in(Language.ENGLISH));
        }
        drive();
    }

    private void showTab() {
        Tab tab = shell.tab();
        shell.fill().restore();
        page.ifPresent(left -> left.playback().removeListener(driver));
        page = Optional.of(tab.page());
        tab.page().playback().addListener(driver);
        frame.setCenter(tab.page().root());
        bar.show(tab, shell.context().layout().getValue());
        shell.userStore().prefer(now -> now.on(tab.topic()));
        drive();
    }

    private FileCommands files() {
        return new FileCommands(shell);
    }

    private void drive() {
        shell.tab()
                .playback()
                .ifPresentOrElse(
                        playback -> {
                            playback.reducedMotion().set(shell.context().reducedMotion());
                            frameTimer.drive(playback);
                        },
                        frameTimer::rest);
    }

    private void handIn(Optional<LessonSource> lesson) {
        lessonCommands.handIn(lesson);
    }

    /** Returns when the preferences, the answers and the open runs have been written. */
    @Override
    public void close() {
        frameTimer.stop();
        shell.tabs().all().forEach(Tab::reset);
        shell.context().taskRunners().close();
        shell.userStore().close();
    }
}
