package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AppearanceTest extends WindowTestBase {
    @Tag("long")
    @Test
    void theDarkThemeCanBeReadAndAProjectorFillsTheScreenUntilEscape() throws Exception {
        open();
        menu("menu-dark");
        resize(1920, 1080);
        for (String tab : List.of("side-by-side", "breakout", "platformer", "maze", "race", "compare")) {
            press("#tab-" + tab);
            keys(KeyCode.N);
            shoot("dark-" + tab);
        }
        press("#tab-maze");
        double usual = fontSize();

        keys(KeyCode.F5);
        assertThat(onScreen(() -> ((Stage) scene().getWindow()).isFullScreen())).isTrue();
        shoot("dark-projector");
        assertThat(fontSize()).isGreaterThan(1.3 * usual);
        keys(KeyCode.ESCAPE);
        assertThat(sees("#tab-maze")).isTrue();
    }

    private double fontSize() {
        return onScreen(() -> lookup("#counter").queryLabeled().getFont().getSize());
    }

    @Test
    void anotherLanguageKeepsTheRunAndItsMoment() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 3);
        press("#next-step", "#next-step");
        ViewState before = viewState();
        menu("language-zh");
        assertThat(viewState()).isEqualTo(before);
        assertThat(Diagram.of(stepData()).caption()).contains("基因");
        assertThat(text("#next-step"))
                .isEqualTo(Words.say("control.next", Message.of("phase.mutate").in(Language.CHINESE)));
        press("#back");
        reopen();
        assertThat(Words.language()).isEqualTo(Language.CHINESE);
    }

    @Test
    void onePanelFillsTheWindowAndGivesItBack() throws Exception {
        open(Optional.of(SetupLoader.open("race/article")), 2);
        double before =
                onScreen(() -> lookup("#chart").query().getLayoutBounds().getWidth());
        menu("fill-run");
        assertThat(onScreen(() -> lookup("#chart").query().getLayoutBounds().getWidth()))
                .isGreaterThan(1300);
        assertThat(sees("#stage")).isFalse();
        shoot("filled-chart");
        keys(KeyCode.F);
        assertThat(onScreen(() -> lookup("#chart").query().getLayoutBounds().getWidth()))
                .isEqualTo(before);
        press("#chart .sketch");
        keys(KeyCode.F);
        assertThat(List.of(sees("#chart"), sees("#stage"))).containsExactly(true, false);
        keys(KeyCode.ESCAPE);
        menu("text-size-130");
        assertThat(fontSize()).isEqualTo(17);
        press("#phase-cross");
        shoot("large-text");
    }

    @Test
    void withReducedMotionNothingMovesUnasked() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        menu("menu-reduced-motion");
        for (String button : List.of("#next-step", "#next-step", "#back", "#tab-side-by-side")) {
            press(button);
            assertThat(onScreen(playback().moving()::get)).as(button).isFalse();
        }
    }

    @Test
    void everyControlHasANameAndEveryPictureSaysWhatItShowsAndTakesKeys() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        press("#next-step", "#next-step", "#view-settings");
        Node diagram = lookup(".diagram").query();
        assertThat(onScreen(diagram::getAccessibleText))
                .contains("Child C gets one part from B", "between genes 20 and 21");
        act(diagram::requestFocus);
        keys(KeyCode.RIGHT);
        keys(KeyCode.ENTER);
        assertThat(viewState().child()).isEqualTo(1);
        for (String tab : List.of("breakout", "side-by-side", "compare")) {
            press("#tab-" + tab);
            assertThat(onScreen(() -> robot
                            .from(scene().getRoot())
                            .lookup((Node node) -> node.isFocusTraversable() && !(node instanceof ScrollPane))
                            .queryAll()
                            .stream()
                            .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                                            .allMatch(Node::isVisible)
                                    && nameOf(node).isEmpty())
                            .map(Node::toString)
                            .toList()))
                    .isEmpty();
        }
        keys(KeyCode.F1);
        shoot("shortcuts");
        keys(KeyCode.ESCAPE);
        menu("menu-glossary");
        shoot("glossary");
    }

    private static String nameOf(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .takeWhile(part -> !part.getStyleClass().contains("panel"))
                .map(part -> part instanceof Labeled labeled ? labeled.getText() : part.getAccessibleText())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }
}
