package genearcade.ui.panel;

import genearcade.ui.controls.Controls;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.TabState;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls along the bottom of a tab. During long work its progress and a way to cancel take the middle. */
public final class ControlBar {
    private static final List<Integer> JUMPS = List.of(10, 100, 1_000);

    private final Playback playback;
    private final HBox root;

    /**
     * Makes the bar.
     *
     * @param byGenerations whether the tab counts in generations, and can jump by them
     * @param counter says in words where the tab stands
     */
    public ControlBar(Playback playback, boolean byGenerations, Function<TabState, String> counter) {
        this.playback = playback;
        Button step = Controls.button("control.next-step", Feather.ARROW_RIGHT, playback.commands()::nextStep);
        step.getStyleClass().add("accent");
        Button back = Controls.button("control.back", Feather.ARROW_LEFT, playback.commands()::back);
        Controls.follow(
                playback.tabState(),
                at -> back.setDisable(at.positions().stream()
                        .allMatch(position -> position.run().number()
                                == position.place().timeline().origin().number())));
        HBox moves = Controls.row(back, step);
        if (byGenerations) {
            moves.getChildren()
                    .addAll(
                            Controls.button(
                                    "control.next-generation",
                                    Feather.SKIP_FORWARD,
                                    playback.commands()::nextGeneration),
                            Controls.shrinking(Controls.button(
                                    "control.next-improvement",
                                    Feather.TRENDING_UP,
                                    playback.commands()::nextImprovement)),
                            fastForward());
        }
        moves.getChildren().add(play());
        moves.setMinWidth(Region.USE_PREF_SIZE);

        Label standing = Controls.label("", "counter");
        standing.setId("counter");
        Controls.follow(playback.tabState(), at -> standing.setText(counter.apply(at)));
        HBox idle = Controls.row(
                standing,
                playback.runPlayers().size() == 1 ? new GenerationSlider(playback).root() : Controls.spring(),
                speed());
        HBox busy = progress();
        StackPane middle = new StackPane(idle, busy);
        HBox.setHgrow(middle, Priority.ALWAYS);
        BooleanBinding working =
                Bindings.createBooleanBinding(() -> playback.progress().get().isPresent(), playback.progress());
        moves.disableProperty().bind(working);
        busy.visibleProperty().bind(working);
        idle.visibleProperty().bind(working.not());

        root = Controls.row(
                Controls.shrinking(Controls.button(
                        "control.restart",
                        Feather.ROTATE_CCW,
                        () -> playback.commands().restart(setup -> setup))),
                moves,
                middle);
        root.getStyleClass().add("control-bar");
    }

    public Node root() {
        return root;
    }

    private Button play() {
        Button play = Controls.button(
                "control.play",
                Feather.PLAY,
                () -> playback.setPlaying(!playback.playing().get()));
        play.textProperty()
                .bind(playback.playing().map(playing -> Words.say(playing ? "control.pause" : "control.play")));
        ((FontIcon) play.getGraphic())
                .iconCodeProperty()
                .bind(playback.playing().map(playing -> playing ? Feather.PAUSE : Feather.PLAY));
        return play;
    }

    private MenuButton fastForward() {
        MenuButton menu = new MenuButton(Words.say("control.fast-forward"));
        menu.setId("fast-forward");
        menu.setPopupSide(Side.TOP);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        for (int generations : JUMPS) {
            menu.getItems()
                    .add(Controls.item(
                            "forward-" + generations,
                            Words.say("control.forward", generations),
                            () -> playback.commands().fastForward(generations)));
        }
        MenuItem untilSolved =
                Controls.item("until-solved", Words.say("control.until-solved"), playback.commands()::untilSolved);
        Controls.follow(
                playback.tabState(),
                at -> untilSolved.setDisable(at.positions().stream().allMatch(ControlBar::seenSolved)));
        menu.getItems().add(untilSolved);
        return menu;
    }

    private static boolean seenSolved(ViewState position) {
        return position.run()
                .solver()
                .filter(solver -> solver.generation() <= position.finishedGeneration())
                .isPresent();
    }

    /** Each notch doubles the speed. */
    private Node speed() {
        Slider slider = new Slider(-2, 4, Math.log(playback.speed().get()) / Math.log(2));
        slider.setId("speed");
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setBlockIncrement(1);
        slider.setSnapToTicks(true);
        playback.speed().bind(slider.valueProperty().map(notch -> Math.pow(2, Math.rint(notch.doubleValue()))));
        Label label = Controls.label("", "speed-label");
        label.textProperty().bind(playback.speed().map(speed -> Words.say("control.speed", speed)));
        label.setLabelFor(slider);
        slider.accessibleTextProperty().bind(label.textProperty());
        return Controls.row(label, slider);
    }

    private HBox progress() {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        bar.progressProperty().bind(playback.progress().map(share -> share.orElse(0)));
        Label reached = Controls.label(Words.say("control.evolving"), "counter");
        if (playback.runPlayers().size() == 1) {
            Controls.follow(
                    playback.runPlayers().get(0).curve(),
                    curve -> reached.setText(
                            Words.say("generation", curve.latest().generation())));
        }
        return Controls.row(reached, bar, Controls.button("control.cancel", Feather.X, playback::cancel));
    }
}
