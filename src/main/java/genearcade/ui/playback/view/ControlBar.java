package genearcade.ui.playback.view;

import genearcade.ui.picture.step.PhaseNames;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls along the bottom of a tab. During long work its progress and a way to cancel take the middle. */
public final class ControlBar {
    private static final List<Integer> JUMPS = List.of(10, 100, 1_000);
    private static final List<Double> SPEEDS = List.of(0.25, 1.0, 2.0, 4.0, 16.0);

    private final ViewScope scope;
    private final Playback playback;
    private final Button next;
    private final MenuButton more;
    private final List<MenuItem> skips = new ArrayList<>();
    private final HBox root;

    /** {@code counter} says in words where the tab stands, and {@code extra} takes the rest of the row. */
    public ControlBar(ViewScope scope, Playback playback, Function<TabState, String> counter, Node extra) {
        this.scope = scope;
        this.playback = playback;
        next = Controls.button("control.next-step", Feather.ARROW_RIGHT, playback.commands()::nextStep);
        Button back =
                Controls.shrinking(Controls.button("control.back", Feather.ARROW_LEFT, playback.commands()::back));
        scope.follow(
                playback.tabState(),
                at -> back.setDisable(at.viewStates().stream()
                        .allMatch(viewState -> viewState.run().number()
                                == viewState.cursor().timeline().origin().number())));
        more = more();
        HBox moves = Controls.row(
                back,
                next(),
                Controls.notProjected(Controls.button(
                        "control.next-generation", Feather.SKIP_FORWARD, playback.commands()::nextGeneration)),
                play(scope, playback),
                more);
        moves.setMinWidth(Region.USE_PREF_SIZE);

        Label standing = Controls.paragraph("counter");
        standing.setId("counter");
        scope.follow(playback.tabState(), at -> standing.setText(counter.apply(at)));
        HBox idle = Controls.row(standing, extra);
        HBox.setHgrow(extra, Priority.ALWAYS);
        HBox busy = progress();
        StackPane middle = Controls.filling(new StackPane(idle, busy));
        scope.watch(playback.progress(), share -> {
            moves.setDisable(share.isPresent());
            busy.setVisible(share.isPresent());
            idle.setVisible(share.isEmpty());
        });
        root = Controls.row(moves, middle);
    }

    /** Says whether stepping is the main thing to do, which it is not while a lesson leads. */
    public ControlBar leading(boolean leads) {
        next.getStyleClass().remove("accent");
        if (leads) {
            next.getStyleClass().add("accent");
        }
        return this;
    }

    /** For runs that have been evolved already when they are first shown. */
    public ControlBar withoutSkips() {
        more.getItems().removeAll(skips);
        return this;
    }

    public Node root() {
        return root;
    }

    /** It says what it will show. */
    private Button next() {

        next.setContentDisplay(ContentDisplay.RIGHT);
        scope.follow(
                playback.tabState(),
                at -> next.setText(playback.nextPhase(at)
                        .map(phase -> Words.say(
                                "control.next",
                                PhaseNames.of(phase, at.first().run().setup())))
                        .orElse(Words.say("control.next-step"))));

        return next;
    }

    /** Starts the time-lapse, or pauses whatever is playing. */
    public static Button play(ViewScope scope, Playback playback) {
        Button button = Controls.shrinking(Controls.button("control.time-lapse", Feather.PLAY, () -> {
            if (playback.playing().get()) {
                playback.togglePlaying();
            } else {
                playback.playTimeLapse();
            }
        }));
        scope.watch(playback.playing(), playing -> {
            button.setText(Words.say(playing ? "control.pause" : "control.time-lapse"));
            ((FontIcon) button.getGraphic()).setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
        });
        return Controls.withId("play", button);
    }

    private MenuButton more() {
        MenuButton menu = new MenuButton(Words.say("control.more"));
        menu.setId("more");
        menu.getStyleClass().add("more");
        menu.setPopupSide(Side.TOP);
        menu.setMinWidth(Region.USE_PREF_SIZE);

        menu.getItems().add(Controls.item("auto-run", Words.say("control.auto-run"), playback.commands()::playSteps));
        menu.getItems()
                .add(Controls.item(
                        "next-improvement",
                        Words.say("control.next-improvement"),
                        playback.commands()::nextImprovement));
        JUMPS.forEach(generations -> skips.add(Controls.item(
                "forward-" + generations,
                Words.say("control.forward", generations),
                () -> playback.commands().fastForward(generations))));
        MenuItem untilSolved =
                Controls.item("until-solved", Words.say("control.until-solved"), playback.commands()::untilSolved);
        scope.follow(
                playback.tabState(),
                at -> untilSolved.setDisable(at.viewStates().stream().allMatch(ControlBar::seenSolved)));
        skips.add(untilSolved);
        menu.getItems().addAll(skips);
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems()
                .addAll(
                        speed(),
                        Controls.item(
                                "restart",
                                Words.say("control.restart"),
                                () -> playback.commands().restart(setup -> setup)));
        return menu;
    }

    private static boolean seenSolved(ViewState viewState) {
        return viewState
                .run()
                .solver()
                .filter(solver -> solver.generation() <= viewState.finishedGeneration())
                .isPresent();
    }

    private Menu speed() {
        Menu menu = new Menu();
        menu.setId("speed");
        scope.watch(playback.speed(), speed -> menu.setText(Words.say("control.speed", speed)));
        ToggleGroup group = new ToggleGroup();
        for (double speed : SPEEDS) {
            RadioMenuItem item = new RadioMenuItem(Words.say("stage.factor", speed));
            item.setId("speed-" + (int) (100 * speed));
            item.setToggleGroup(group);
            item.setSelected(speed == playback.speed().get());
            item.setOnAction(chosen -> playback.speed().set(speed));
            menu.getItems().add(item);
        }
        return menu;
    }

    private HBox progress() {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setMinWidth(0);
        HBox.setHgrow(bar, Priority.ALWAYS);
        scope.watch(playback.progress(), share -> bar.setProgress(share.orElse(0)));
        Label reached = Controls.label(Words.say("control.evolving"), "counter");
        if (playback.runPlayers().size() == 1) {
            scope.follow(
                    playback.runPlayers().get(0).chartData(),
                    chartData -> reached.setText(
                            Words.say("generation", chartData.latest().generation())));
        }
        return Controls.row(
                reached, bar, Controls.shrinking(Controls.button("control.cancel", Feather.X, playback::cancel)));
    }
}
