package genearcade.ui.app;

import genearcade.cli.LaunchOptions;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * No tab has more controls in sight, or more entries in its menus, than it had in release 0.2.0 at 1366×768. Whatever
 * can be pressed or edited counts once, greyed or not. So does each entry of every menu in sight, at any depth.
 */
class ControlCountTest extends WindowTestBase {
    private static final int TOP_LEVEL_ENTRIES = 15;
    private static final List<Class<?>> CONTROLS = List.of(
            ButtonBase.class,
            ComboBoxBase.class,
            ListView.class,
            Slider.class,
            Spinner.class,
            TableView.class,
            TextInputControl.class);

    /** These have no control to spare. */
    @Test
    void theFullestTabsHaveNoMoreThanTheyHad() throws Exception {
        open();
        atMost("Side by side, stepping", 22, 63);
        press("#tab-breakout");
        atMost("Breakout", 33, 62);
        press("#next-generation");
        atMost("Breakout, a generation on", 34, 62);
        press("#tab-lessons");
        atMost("Lessons", 23, 35);
    }

    @Tag("long")
    @Test
    void norHasAnyOther() throws Exception {
        open(LaunchOptions.USUAL);
        atMost("Side by side", 24, 59);
        world("breakout", 33, 36, 38, 62);
        world("platformer", 34, 37, 41, 62);
        world("maze", 34, 37, 39, 62);
        world("race", 32, 35, 39, 63);
        press("#tab-compare");
        atMost("Compare", 36, 52);
        press("#question-carry_over");
        atMost("Does it carry over?", 21, 38);
        press("#question-setting");
        atMost("What matters?", 18, 36);
        press("#question-quickest");
        atMost("Which is quickest?", 36, 52);
        press("#tab-lessons", "#open-lesson-start");
        atMost("Start here", 33, 59);
        press("#next-step");
        atMost("Start here, stepping", 36, 59);
    }

    private void world(String world, int opened, int stepping, int settings, int entries) {
        press("#tab-" + world);
        atMost(world, opened, entries);
        press("#next-step", "#next-step");
        atMost(world + ", stepping", stepping, entries);
        press("#run-summary");
        atMost(world + ", settings", settings, entries);
    }

    private void atMost(String screen, int controls, int entries) {
        MenuButton main = lookup("#menu").query();
        robot.interact(() -> {
            List<Node> inSight = controlsIn(scene().getRoot(), scene().getRoot().getLayoutBounds())
                    .toList();
            // Its lists are filled when it opens.
            Event.fireEvent(main, new Event(MenuButton.ON_SHOWING));
            long leaves = count(inSight.stream()
                    .flatMap(node -> node instanceof MenuButton menu ? entries(menu.getItems()) : Stream.empty()));
            Event.fireEvent(main, new Event(MenuButton.ON_HIDDEN));
            note(inSight.size() <= controls, screen + " has " + inSight.size() + " controls");
            note(leaves <= entries, screen + " has " + leaves + " menu entries");
            note(count(main.getItems().stream()) <= TOP_LEVEL_ENTRIES, "the menu's top level has grown");
        });
    }

    private static long count(Stream<MenuItem> items) {
        return items.filter(item -> item.isVisible() && !(item instanceof SeparatorMenuItem))
                .count();
    }

    private static Stream<Node> controlsIn(Node node, Bounds sight) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        if (CONTROLS.stream().anyMatch(kind -> kind.isInstance(node))) {
            return Stream.of(node).filter(any -> bounds.intersects(sight));
        }
        if (node instanceof ScrollPane scroller) {
            return controlsIn(scroller.getContent(), bounds);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> controlsIn(child, sight))
                : Stream.empty();
    }
}
