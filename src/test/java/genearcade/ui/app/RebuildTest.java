package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.SettingKeys;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.toolkit.paint.Picture;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Language, theme and projector mode each throw the views away. The models must not notice. */
class RebuildTest extends WindowTestBase {
    private enum Change {
        LANGUAGE,
        THEME,
        PROJECTOR
    }

    private static final List<List<Change>> ORDERS = Stream.of(Change.values())
            .flatMap(first -> Stream.of(Change.values())
                    .filter(second -> second != first)
                    .map(second -> List.of(
                            first,
                            second,
                            EnumSet.complementOf(EnumSet.of(first, second))
                                    .iterator()
                                    .next())))
            .toList();

    private final List<WeakReference<Node>> thrownAway = new ArrayList<>();

    @ParameterizedTest
    @Tag("long")
    @ValueSource(strings = {"side-by-side", "start", "breakout", "platformer", "maze", "race", "compare"})
    void inEveryOrderOnEveryTabTheRunsGoOnMovingAndTheOldViewsAreCollected(String tab) throws Exception {
        open();
        changeWhilePlaying(tab, ORDERS);
        assertCollected();
    }

    @Test
    void inAnotherOrderOnEachTabTheRunsGoOnMovingAndTheOldViewsAreCollected() throws Exception {
        open();
        List<String> tabs = List.of("compare", "side-by-side", "breakout", "platformer", "maze", "race");
        IntStream.range(0, tabs.size()).forEach(i -> changeWhilePlaying(tabs.get(i), List.of(ORDERS.get(i))));
        assertCollected();
    }

    private void changeWhilePlaying(String tab, List<List<Change>> orders) {
        show(tab);
        Playback playback = playback();
        for (List<Change> order : orders) {
            act(() -> {
                playback.commands().restart(setup -> setup);
                playback.setPlaying(true);
            });
            order.forEach(this::change);

            assertThat(playback()).isSameAs(playback);
            assertThat(onScreen(playback.playing()::get))
                    .as("playing after " + order)
                    .isTrue();
            assertMoving(() -> playback.runPlayers().get(0).frame().get());
        }
    }

    @Test
    @Tag("long")
    void theOtherTabsAndQuestionsAreMadeAnewToo() throws Exception {
        open();
        show("lessons");
        ORDERS.forEach(order -> order.forEach(this::change));
        assertThat(sees("#open-lesson-tour")).isTrue();

        show("compare");
        for (String question : List.of("#question-setting", "#question-quickest", "#question-carry_over")) {
            act(lookup(question).queryAs(ToggleButton.class)::fire);
            ORDERS.get(0).forEach(this::change);
        }
        awaitWork("#answer");
        ORDERS.get(1).forEach(this::change);
        double share = replayShare();
        await(() -> replayShare() != share || share == 1);

        Path handIns = Files.createDirectories(folder.resolve("class"));
        Files.copy(Path.of("src/test/resources/releases/format-1/answers.html"), handIns.resolve("answers.html"));
        menu("menu-collect", "class");
        press("#collect-folder");
        ORDERS.forEach(order -> order.forEach(this::change));
        assertThat(sees("#class-asked")).isTrue();
        assertCollected();
    }

    @Test
    void whatWasChosenOrTypedIsKept() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        choose("#summary-kind", SummaryKind.DIVERSITY);
        press("#view-settings");
        type(reveal("population"), "14");

        Stream.of(Change.LANGUAGE, Change.THEME, Change.PROJECTOR, Change.PROJECTOR)
                .forEach(this::change);
        act(lookup("#view-settings").queryAs(ToggleButton.class)::fire);

        assertThat(lookup("#summary-kind").queryComboBox().getValue()).isEqualTo(SummaryKind.DIVERSITY);
        assertThat(lookup("#setting-population").queryTextInputControl().getText())
                .isEqualTo("14");
        assertThat(viewState().run().setup().get(SettingKeys.POPULATION)).isEqualTo(10);
    }

    private void show(String tab) {
        act(() -> window.tabs()
                .open(window.tabs().all().stream()
                        .filter(entry -> entry.key().equals(tab))
                        .findFirst()
                        .orElseThrow()));
    }

    private void change(Change change) {
        onScreen(() -> lookup(".panel").queryAll().stream()
                .map(WeakReference::new)
                .map(thrownAway::add)
                .toList());
        switch (change) {
            case LANGUAGE -> useLanguage(Words.language() == Language.ENGLISH ? Language.JAPANESE : Language.ENGLISH);
            case THEME -> act(() -> userStore.prefer(now -> now.looking(looks -> looks.withDark(!looks.dark()))));
            case PROJECTOR -> project(1260, 620);
        }
    }

    /** By the window's own clock, and in the picture that is in the window. */
    private void assertMoving(IntSupplier frame) {
        SketchCanvas stage = lookup(".sketch.stage").query();
        int first = onScreen(frame::getAsInt);
        int[] before = pixels(stage);
        letTimeRun();
        await(() -> frame.getAsInt() != first && !Arrays.equals(pixelsNow(stage), before));
        stopTime();
    }

    private static int[] pixels(Node node) {
        return onScreen(() -> pixelsNow(node));
    }

    private static int[] pixelsNow(Node node) {
        BufferedImage image = new Picture(node.snapshot(null, null)).pixels();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private double replayShare() {
        return lookup("#replay-share").queryAs(Slider.class).getValue();
    }

    private void assertCollected() {
        assertThat(thrownAway).isNotEmpty();
        for (int attempt = 0; attempt < 10 && thrownAway.stream().anyMatch(view -> view.get() != null); attempt++) {
            awaitPulse();
            System.gc();
        }
        assertThat(thrownAway.stream()
                        .map(WeakReference::get)
                        .filter(Objects::nonNull)
                        .map(Node::getId))
                .isEmpty();
    }
}
