package genearcade.ui.shell;

import genearcade.cli.Opening;
import genearcade.files.Preferences;
import genearcade.ui.controls.Overlay;
import genearcade.ui.desk.Desk;
import genearcade.ui.desk.Picker;
import genearcade.ui.guide.Tutor;
import genearcade.ui.paint.Theme;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import genearcade.ui.work.Crews;
import genearcade.ui.work.Jobs;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import javafx.animation.PauseTransition;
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
    private static final double MIN_WIDTH = 1280;
    private static final double MIN_HEIGHT = 720;
    private static final double TITLE_BAR = 25;
    private static final Language SYSTEM_LANGUAGE = Language.withCode(
                    Locale.getDefault(Locale.Category.DISPLAY).getLanguage())
            .orElse(Language.ENGLISH);

    private final BorderPane frame = new BorderPane();
    private final ContextMenu panelMenu = new ContextMenu();
    private final ChangeListener<Optional<Playback>> driver = (any, before, now) -> drive();
    private final Stage stage;
    private final Metronome metronome;
    private final Shell shell;
    private final Classroom classroom;
    private final OwnLevels levels;
    private Optional<Page> page = Optional.empty();
    private MainMenu menu;
    private TabBar bar;

    public MainWindow(Stage stage, Programme programme, Desk desk, Opening opening, Picker picker) {
        this(stage, programme, desk, opening, picker, new Metronome(LongUnaryOperator.identity()));
    }

    MainWindow(Stage stage, Programme programme, Desk desk, Opening opening, Picker picker, Metronome metronome) {
        this.stage = stage;
        this.metronome = metronome;
        Words.use(language(desk.preferences().get()));
        Kit kit = new Kit(new Theme(), programme, desk, new Crews(), opening);
        Overlay overlay = new Overlay(frame);
        Scene scene = new Scene(overlay.root());
        Crew files = kit.crews().another();
        overlay.root().getChildren().add(kit.theme().probes());
        shell = new Shell(
                kit,
                new Tabs(kit, this::handIn),
                overlay,
                new Jobs(files, this::fail),
                picker,
                new Fill(),
                new Appearance(stage, scene));
        levels = new OwnLevels(shell);
        classroom = new Classroom(shell, () -> {
            levels.forgetDrawings();
            showTab();
        });
        menu = new MainMenu(shell, classroom, levels);
        bar = new TabBar(shell.tabs(), menu.root());
        frame.setMinSize(0, 0);
        frame.setTop(bar.root());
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

    /** Whether the tab that is showing has done all that it was asked to, apart from a comparison's many seeds. */
    public boolean settled() {
        return shell.jobs().settled() && levels.settled() && shell.tab().settled();
    }

    /** Says what went wrong, and leaves the runs as they are. */
    public void fail(Throwable failure) {
        shell.overlay().say(Words.say("sheet.failed"), Words.failure(failure));
    }

    private void watchTheHomeFolder(Crew files) {
        Desk desk = shell.desk();
        UnkeptWork unkept = new UnkeptWork(shell, this::handIn);
        desk.onTrouble(trouble ->
                files.foreground().execute(() -> shell.overlay().banners().announce(Words.failure(trouble))));
        desk.onWritten(() -> files.foreground().execute(unkept::review));
        stage.setOnCloseRequest(request -> {
            request.consume();
            shell.jobs().cancel();
            unkept.askToClose(stage::close);
        });
        stage.focusedProperty().addListener((any, before, focused) -> {
            if (focused) {
                files.background().execute(desk::lookAround);
                shell.tabs().all().forEach(tab -> tab.tutor().ifPresent(Tutor::catchUp));
            }
        });
    }

    private void begin(Opening opening, Crew files) {
        opening.document().ifPresent(new Documents(shell)::show);
        opening.generation()
                .ifPresent(generation -> shell.tab().playback().ifPresent(playback -> {
                    playback.moves().runTo(generation);
                    if (opening.document().isPresent()) {
                        playback.moves().goTo(generation);
                    }
                }));
        classroom.offerStart();
        PauseTransition started = new PauseTransition(Duration.seconds(1));
        started.setOnFinished(done -> {
            // Some window managers open a window at its least size, whatever size it asks for. So that is lowered only
            // now.
            stage.setMinWidth(Math.min(MIN_WIDTH, stage.getMinWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, stage.getMinHeight()));
            files.background().execute(shell.kit().programme()::readAhead);
        });
        started.play();
    }

    private void listen(Scene scene) {
        new Shortcuts(shell).install(scene);
        JobCard.follow(shell.jobs(), shell.overlay());
        shell.tabs().showing().addListener((any, before, now) -> showTab());
        shell.fill().on().addListener((any, before, now) -> fit());
        shell.appearance().narrow().addListener((any, before, now) -> fit());
        shell.desk().preferences().addListener((any, before, now) -> {
            if (!before.looks().equals(now.looks())) {
                look();
            }
        });
        frame.setOnContextMenuRequested(request -> Fill.panelAround((Node) request.getTarget())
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
            drop.getDragboard().getFiles().forEach(file -> new Documents(shell).open(file.toPath()));
            drop.setDropCompleted(drop.getDragboard().hasFiles());
        });
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(Appearance.DESIGN_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(Appearance.DESIGN_HEIGHT + TITLE_BAR, screen.getHeight()));
        stage.setWidth(stage.getMinWidth());
        stage.setHeight(stage.getMinHeight());
        stage.show();
    }

    private static Language language(Preferences preferences) {
        return preferences.looks().language().orElse(SYSTEM_LANGUAGE);
    }

    private void look() {
        Preferences preferences = shell.desk().preferences().get();
        Language language = language(preferences);
        shell.appearance().apply(preferences.looks(), language);
        // JavaFX words its own menus, such as a text field's, in the default locale.
        Locale.setDefault(Locale.Category.DISPLAY, language.locale());
        if (language != Words.language()) {
            Words.use(language);
            shell.tabs().all().forEach(Tab::outdate);
            shell.overlay().clearCards();
            menu = new MainMenu(shell, classroom, levels);
            bar = new TabBar(shell.tabs(), menu.root());
            frame.setTop(bar.root());
            showTab();
            classroom.offerStart();
            menu.root().requestFocus();
        }
        if (Appearance.fontFor(language).isEmpty()) {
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
        bar.show(tab);
        shell.desk().prefer(now -> now.on(tab.topic()));
        fit();
        drive();
    }

    private void fit() {
        shell.appearance().fitTo(shell.tab().narrowable() || shell.fill().on().get());
        bar.narrow(shell.appearance().narrow().get());
        shell.tab().narrow(shell.appearance().narrow().get());
    }

    private void drive() {
        shell.tab().playback().ifPresent(playback -> {
            playback.reducedMotion().set(shell.kit().reducedMotion());
            metronome.drive(playback);
        });
    }

    private void handIn() {
        classroom.handIn();
    }

    /** Returns when the preferences, the answers and the open runs have been written. */
    @Override
    public void close() {
        metronome.stop();
        shell.tabs().all().forEach(Tab::reset);
        shell.kit().crews().close();
        shell.desk().close();
    }
}
