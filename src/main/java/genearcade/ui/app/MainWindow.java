package genearcade.ui.app;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.history.HistoryBudget;
import genearcade.lesson.LessonTopic;
import genearcade.ui.editor.LevelCommands;
import genearcade.ui.lesson.LessonHost;
import genearcade.ui.playback.Playback;
import genearcade.ui.store.BuiltInCache;
import genearcade.ui.store.FileDialogs;
import genearcade.ui.store.UserStore;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Overlay;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.paint.Theme;
import genearcade.ui.toolkit.words.Typefaces;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import genearcade.ui.toolkit.work.TaskRunners;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Puts the window together. Its models last as long as it does, and its views until {@link #rebuild}. */
public final class MainWindow implements AutoCloseable {
    private static final double MIN_WIDTH = 1024;
    private static final double MIN_HEIGHT = 620;
    private static final double TITLE_BAR = 25;
    private static final Language SYSTEM_LANGUAGE = Language.withCode(
                    Locale.getDefault(Locale.Category.DISPLAY).getLanguage())
            .orElse(Language.ENGLISH);

    private final BorderPane frame = new BorderPane();
    private final PanelMaximizer maximizer = new PanelMaximizer(frame);
    private final Stage stage;
    private final FrameTimer frameTimer;
    private final WindowContext context;
    private final Tabs tabs;
    private final Appearance appearance;
    private final ProjectorMode projector;
    private final LevelCommands levels;
    private WindowViews views;
    private Subscription driving = Subscription.EMPTY;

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
        Overlay overlay = new Overlay(frame);
        Scene scene = new Scene(overlay.root());
        // Every tab with a lesson holds runs, and so does Side by side.
        TaskRunners taskRunners = new TaskRunners(new HistoryBudget(LessonTopic.ALL.size() + 1));
        context = new WindowContext(
                new Theme(),
                builtIns,
                userStore,
                taskRunners,
                opening,
                overlay,
                new TaskQueue(taskRunners.named("files"), this::fail),
                dialogs);
        overlay.root().getChildren().add(context.theme().probes());
        overlay.banners().showProgressOf(context.fileJobs());
        frame.setMinSize(0, 0);
        tabs = new Tabs(context);
        levels = new LevelCommands(context, tabs);
        appearance = new Appearance(scene);
        projector = new ProjectorMode(stage, overlay, appearance.projector(), ProjectorMode::systemScreens);
        stage.setScene(scene);
        InputMethodGuard.install(stage);
        applyLooks();
        tabs.open(tabs.showing().get());
        views = build();
        listen(scene);
        show();
        watchTheHomeFolder();
        begin(opening);
    }

    /** The playback of the tab that is showing. Compare has none until its plan is made. */
    public Optional<Playback> playback() {
        return tabs.playback();
    }

    Tabs tabs() {
        return tabs;
    }

    WindowContext context() {
        return context;
    }

    /** Whether the tab that is showing has done all that it was asked to, apart from a comparison's many seeds. */
    public boolean settled() {
        return context.fileJobs().settled() && levels.settled() && tabs.tab().settled();
    }

    /** Says what went wrong, and leaves the runs as they are. */
    public void fail(Throwable failure) {
        context.overlay().say(Words.say("sheet.failed"), Words.failure(failure));
    }

    /** Returns when the preferences, the answers and the open runs have been written. */
    @Override
    public void close() {
        driving.unsubscribe();
        frameTimer.drive(Optional.empty());
        views.close();
        tabs.close();
        context.taskRunners().close();
        context.userStore().close();
    }

    /** Throws every view away and makes them anew: for another language, theme or mode, and for the next student. */
    private void rebuild() {
        Scene scene = stage.getScene();
        Optional<String> focused = Optional.ofNullable(scene.getFocusOwner()).map(Node::getId);
        Optional<String> filling = maximizer.panel().map(Node::getId);
        boolean underSheet = context.overlay().hasSheet();
        // A field that loses the focus hands in what was typed into it.
        if (!underSheet) {
            frame.requestFocus();
        }
        views.close();
        applyLooks();
        scene.getRoot().applyCss();
        views = build();
        frame.applyCss();
        filling.flatMap(id -> maximizer.visible(".panel").stream()
                        .filter(panel -> id.equals(panel.getId()))
                        .findFirst())
                .ifPresent(maximizer::fillWith);
        if (!underSheet) {
            focused.map(id -> frame.lookup("#" + id)).ifPresent(Node::requestFocus);
        }
    }

    private WindowViews build() {
        MainMenu menu =
                new MainMenu(context, tabs, projector, maximizer, levels, new LessonCommands(context, tabs, () -> {
                    levels.forgetDrawings();
                    rebuild();
                    follow();
                }));
        return new WindowViews(
                new ViewScope(context.theme(), appearance.projector().get(), appearance.narrow()),
                tabs,
                frame,
                maximizer,
                menu);
    }

    private void applyLooks() {
        Language language = context.preferences().looks().language().orElse(SYSTEM_LANGUAGE);
        Words.use(language);
        // JavaFX words its own menus, such as a text field's, in the default locale.
        Locale.setDefault(language.locale());
        appearance.apply(context.preferences().looks(), language);
        stage.setTitle(Words.say("title"));
        if (Typefaces.familyFor(language).isEmpty()) {
            context.overlay().tell(Message.of("news.no-font").in(Language.ENGLISH));
        }
    }

    /** Keeps the clock on the tab that is showing, whose playback may change. */
    private void follow() {
        context.userStore().prefer(now -> now.on(tabs.showing().get().topic()));
        driving.unsubscribe();
        driving = tabs.tab().playback().subscribe(playback -> drive());
    }

    private void drive() {
        playback().ifPresent(playback -> playback.reducedMotion().set(context.reducedMotion()));
        frameTimer.drive(playback());
    }

    private void listen(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, any -> views.menu().fill());
        new Shortcuts(
                        context.overlay(),
                        tabs,
                        appearance.projector(),
                        maximizer,
                        () -> views.showing().lessonPanel().get())
                .install(scene);
        appearance.projector().addListener((any, before, now) -> rebuild());
        context.userStore().preferences().addListener((any, before, now) -> {
            if (!before.looks().equals(now.looks())) {
                rebuild();
                drive();
            }
        });
        tabs.showing().addListener((any, before, now) -> follow());
        follow();
        frame.setOnContextMenuRequested(request -> PanelMaximizer.panelAround((Node) request.getTarget())
                .ifPresent(panel -> views.menu().panelMenu().show(panel, request.getScreenX(), request.getScreenY())));
        frame.addEventFilter(
                MouseEvent.MOUSE_PRESSED, pressed -> views.menu().panelMenu().hide());
        frame.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        frame.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().forEach(file -> tabs.open(file.toPath()));
            drop.setDropCompleted(drop.getDragboard().hasFiles());
        });
    }

    private void watchTheHomeFolder() {
        UserStore userStore = context.userStore();
        TaskRunner files = context.taskRunners().named("files");
        UnsavedWorkGuard unkept = new UnsavedWorkGuard(context, () -> tabs.handIn(Optional.empty()));
        userStore.onTrouble(trouble ->
                files.foreground().execute(() -> context.overlay().banners().announce(Words.failure(trouble))));
        userStore.onWritten(() -> files.foreground().execute(unkept::review));
        stage.setOnCloseRequest(request -> {
            request.consume();
            context.fileJobs().cancel();
            unkept.askToClose(stage::close);
        });
        stage.focusedProperty().addListener((any, before, focused) -> {
            if (focused) {
                files.background().execute(userStore::lookAround);
                tabs.opened().forEach(tab -> tab.lessonHost().ifPresent(LessonHost::catchUp));
            }
        });
    }

    private void begin(LaunchOptions opening) {
        opening.opened().ifPresent(new FileCommands(context, tabs)::show);
        opening.dropped().forEach(tabs::open);
        opening.generation()
                .ifPresent(generation -> playback().ifPresent(playback -> {
                    playback.commands().runTo(generation);
                    if (opening.opened().isPresent()) {
                        playback.commands().goTo(generation);
                    }
                }));
        PauseTransition started = new PauseTransition(Duration.seconds(1));
        started.setOnFinished(done -> {
            // Some window managers open a window at its least size, whatever size it asks for. So that is lowered only
            // now.
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            projector.setLeastSize(
                    new Dimension2D(Math.min(MIN_WIDTH, screen.getWidth()), Math.min(MIN_HEIGHT, screen.getHeight())));
            context.taskRunners().named("files").background().execute(context.builtIns()::readAhead);
        });
        started.play();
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
}
