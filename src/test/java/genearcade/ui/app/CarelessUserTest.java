package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Scoring;
import genearcade.experiment.Runs;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.classroom.HandIns;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses, drags, types and cancels anything at any moment, and expects no error, no stuck control and no text that cannot be read. */
class CarelessUserTest extends WindowTestBase {
    /** They start minutes of work, so they are cancelled at once. */
    private static final Set<String> LONG =
            Set.of("run-comparison", "next-improvement", "until-solved", "forward-100", "forward-1000");

    private static final List<String> TYPED = List.of(
            "", "0", "1", "2", "7", "12", "0.5", "-3", "1e99", "abc", "5000000000", "frames / (", "-frames", "1, 2");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.ESCAPE,
            KeyCode.F,
            KeyCode.N,
            KeyCode.G,
            KeyCode.DIGIT1,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.ENTER,
            KeyCode.DELETE,
            KeyCode.TAB);

    private SplittableRandom random;

    /** Where a cancel lands depends on the machine, and so does what is drawn next. So only the long run reads it. */
    @Test
    void nothingBreaks() throws Exception {
        open();
        wander(1, 40, step -> {});
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(longs = {2, 3, 4, 5, 6})
    void nothingBreaksInTenThousandActions(long seed) throws Exception {
        open();
        wander(seed, 2_000, step -> inspect(step, false));
    }

    /** Chance alone would seldom lead to these screens, or stay on them. */
    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "race/styles, #next-step",
        "race/bodies, #screen-parade",
        "race/bodies, #screen-two_tracks #swap-tracks",
        "race/bodies, #screen-garage #race-it",
        "race/bodies, #screen-garage #add-car",
        "platformer/explorer, #next-step",
        "maze/two-genes, #next-step",
        "maze/generalist, #next-step",
        "maze/table, #tab-lessons #open-by-hand",
        "maze/table, #tab-lessons #open-lesson-tour",
        "maze/table, #tab-lessons #open-lesson-landscape",
        "maze/table, #tab-lessons #open-lesson-overfitting",
        "maze/table, #tab-lessons #lessons-section-homework #open-lesson-own-fitness",
        "maze/table, #tab-lessons #lessons-section-homework #open-lesson-mutation-rate",
        "maze/table, #tab-lessons #lessons-section-homework #open-lesson-own-algorithm",
        "maze/table, #tab-compare #probe-mutate",
        "maze/table, #tab-compare #question-quickest",
        "maze/table, #tab-compare #question-carry_over",
        "maze/table, #tab-compare #question-setting"
    })
    void nothingBreaksOnTheRarerScreens(String setup, String route) throws Exception {
        open(Optional.of(SetupLoader.open(setup)), 2);
        press(route.split(" ", -1));
        wander((setup + route).hashCode(), 250, step -> inspect(step, false));
    }

    @Tag("long")
    @Test
    void nothingBreaksAmongAClassesWork() throws Exception {
        Path handIns = Files.createDirectories(folder.resolve("class"));
        for (int seed = 1; seed <= 3; seed++) {
            Files.writeString(
                    handIns.resolve(seed + ".html"),
                    HandIns.page(
                            "Student " + seed,
                            "Some words",
                            HandIns.sweep("10, 30", new Sweep.Effort(2 * seed, 2, 100)),
                            HandIns.run(Runs.setup("maze/table", "seed=" + seed), 2)));
        }
        open();
        menu("menu-collect", "class");
        press("#collect-folder");
        wander(7, 250, step -> inspect(step, false));
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"maze/table", "race/rule"})
    void nothingBreaksAmongRecords(String setup) throws Exception {
        Scoring.records(folder.resolve("mine-1"), setup, 3, 30);
        open();
        for (int visit = 0; visit < 5; visit++) {
            keys(KeyCode.ESCAPE);
            menu("menu-open", visit % 2 == 0 ? "mine-1" : "mine-1/2.garec");
            wander(visit, 40, step -> inspect(step, false));
        }
    }

    private void wander(long seed, int actions, Consumer<String> afterEach) {
        resize(1260, 620);
        random = new SplittableRandom(seed);
        for (int action = 0; action < actions; action++) {
            String step = "seed " + seed + ", action " + action + " (" + onScreen(this::anything) + ")";
            // Now and then the next action comes before this one has been carried out.
            if (random.nextInt(4) > 0) {
                settle();
                robot.interact(() ->
                        usable(node -> "cancel-comparison".equals(node.getId())).forEach(this::use));
                if (onScreen(window::playback).isPresent()) {
                    pass(random.nextDouble(1.5));
                }
                String error = Words.say("notice.error", "");
                assertThat(sees("#notice") ? text("#notice") : "").as(step).doesNotContain(error);
                assertThat(sees("#message") ? text("#message") : "").as(step).doesNotContain(error);
                // The bar as a whole rightly waits for an assignment's prediction, so only its row of moves is asked.
                assertThat(sees(".scrim")
                                || !sees("#next-step")
                                || !onScreen(() ->
                                        lookup("#next-step").query().getParent().isDisable()))
                        .as(step + " left the controls stuck")
                        .isTrue();
                afterEach.accept(step);
            }
        }
    }

    /** Says what it did. */
    private String anything() {
        robot.listWindows().stream()
                .filter(PopupWindow.class::isInstance)
                .toList()
                .forEach(Window::hide);
        int kind = random.nextInt(20);
        List<Node> menus = usable(node -> node instanceof MenuButton);
        if (kind < 2 && !menus.isEmpty()) {
            return choose((MenuButton) any(menus));
        }
        if (kind < 5) {
            KeyCode key = any(KEYS);
            Node focus = Objects.requireNonNullElse(scene().getFocusOwner(), scene().getRoot());
            Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                    .forEach(type ->
                            Event.fireEvent(focus, new KeyEvent(type, "", "", key, false, false, false, false)));
            cancelLongWork();
            return key.getName();
        }
        Node target = any(usable(node -> node instanceof ButtonBase
                        || node instanceof SketchCanvas
                        || node instanceof ComboBox
                        || node instanceof Slider
                        || node instanceof TextInputControl
                        || node instanceof Cell)
                .stream()
                .filter(node -> !(node instanceof MenuButton)
                        && (!node.getStyleClass().contains("tab-button") || random.nextInt(6) == 0))
                .toList());
        use(target);
        return target.toString();
    }

    private String choose(MenuButton menu) {
        menu.show();
        List<MenuItem> items = entries(menu.getItems())
                .filter(item -> !item.isDisable() && item.getId() != null)
                .toList();
        menu.hide();
        if (items.isEmpty()) {
            return menu.toString();
        }
        MenuItem item = any(items);
        item.fire();
        if (LONG.contains(item.getId())) {
            cancelLongWork();
        }
        return item.getId();
    }

    private void use(Node target) {
        if (target instanceof ButtonBase button) {
            button.fire();
            if (LONG.contains(String.valueOf(button.getId()))) {
                cancelLongWork();
            }
        } else if (target instanceof ComboBox<?> choice) {
            choice.getSelectionModel()
                    .select(random.nextInt(Math.max(1, choice.getItems().size())));
        } else if (target instanceof Slider slider) {
            slider.setValueChanging(random.nextBoolean());
            random.doubles(3)
                    .forEach(share -> slider.setValue(slider.getMin() + share * (slider.getMax() - slider.getMin())));
            slider.setValueChanging(false);
        } else if (target instanceof TextInputControl field) {
            field.setText(any(TYPED));
            field.fireEvent(new ActionEvent());
        } else {
            Stream.of(
                            MouseEvent.MOUSE_MOVED,
                            MouseEvent.MOUSE_PRESSED,
                            MouseEvent.MOUSE_DRAGGED,
                            MouseEvent.MOUSE_RELEASED,
                            MouseEvent.MOUSE_CLICKED)
                    .forEach(type -> {
                        Point2D spot = target.localToScene(
                                random.nextDouble() * target.getLayoutBounds().getWidth(),
                                random.nextDouble() * target.getLayoutBounds().getHeight());
                        Event.fireEvent(
                                target,
                                new MouseEvent(
                                        type,
                                        spot.getX(),
                                        spot.getY(),
                                        0,
                                        0,
                                        MouseButton.PRIMARY,
                                        1,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        true,
                                        null));
                    });
            usable(node -> "cancel-comparison".equals(node.getId())).forEach(this::use);
        }
    }

    private void cancelLongWork() {
        usable(node -> "cancel-comparison".equals(node.getId())).forEach(this::use);
        scene().getRoot().lookupAll("#cancel").forEach(button -> ((ButtonBase) button).fire());
    }

    private List<Node> usable(Predicate<Node> wanted) {
        return robot.from(scene().getRoot()).lookup(wanted).queryAll().stream()
                .filter(node -> !node.isDisabled()
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .toList();
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
