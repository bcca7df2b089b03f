package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.LaunchOptions;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.wording.Language;
import genearcade.world.Objective;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimeLapseTest extends WindowTestBase {
    @Tag("long")
    @Test
    void theFirstScreenIsFourGamesThatEachImproveWithinThirtySeconds() throws Exception {
        open(LaunchOptions.USUAL);
        shoot("first-screen-0");
        int words = wordsInSight();

        for (int quarter = 1; quarter <= 120; quarter++) {
            pass(0.25);
            if (quarter % 20 == 0) {
                shoot("first-screen-" + quarter / 4, false);
                words = Math.max(words, wordsInSight());
            }
        }

        for (RunPlayer runPlayer : playback().runPlayers()) {
            TimeLapseFrame frame = onScreen(runPlayer::timeLapse).orElseThrow();
            Objective objective = onScreen(runPlayer.stepData()::get)
                    .orElseThrow()
                    .viewState()
                    .run()
                    .setup()
                    .world()
                    .objective();
            double first = objective.merit(frame.first().best().episode().measure());
            assertThat(objective.merit(frame.trails().best().episode().measure()))
                    .isGreaterThan(first + 0.1 * Math.abs(first));
        }

        press("#see-breeding", "#play", "#next-step");
        assertThat(onScreen(playback().tabState()::get).orElseThrow().viewStates())
                .extracting(ViewState::phase)
                .containsOnly(Phase.CROSS);
        assertThat(viewState().run().number())
                .as("from the start, where parents differ")
                .isEqualTo(2);
        shoot("first-screen-breeding");
        // Half of what the screen had when it opened on the steps.
        assertThat(words).isLessThanOrEqualTo(103);
    }

    @Test
    void itCelebratesTheFirstSolveAndAnyMomentOpensForStepping() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);

        press("#play");
        while (onScreen(playback().playing()::get)) {
            pass(0.5);
        }
        pass(2.2);

        int solved = viewState().run().winner().orElseThrow().generation();
        assertThat(viewState().run().number()).isEqualTo(solved);
        assertThat(onScreen(lookup(".time-lapse").<SketchCanvas>query()::writing))
                .contains("Solved in generation " + solved);
        assertThat(text("#counter")).startsWith("Generation " + solved);
        assertThat(sees("#breeding")).isFalse();
        shoot("time-lapse-solved", false);

        act(() -> lookup("#generation").queryAs(Slider.class).setValue(3));
        assertThat(stepData().timeLapse().orElseThrow().trails().generation()).isEqualTo(3);
        press("#next-step");
        assertThat(sees("#breeding")).isTrue();
        assertThat(viewState().run().number()).isEqualTo(4);
        assertThat(viewState().finished()).isFalse();
    }

    @Test
    void withReducedMotionItShowsTheFirstAndTheLastGenerationAndExportsAsAGif() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        menu("menu-reduced-motion");

        press("#play");

        int solved = viewState().run().winner().orElseThrow().generation();
        assertThat(onScreen(lookup(".time-lapse").<SketchCanvas>query()::writing))
                .isEqualTo("Generation 1, Generation " + solved);
        shoot("time-lapse-reduced");

        act(() -> window.playback().orElseThrow().commands().goTo(1));
        try (ImageInputStream in = ImageIO.createImageInputStream(
                menu("menu-replay-gif", "lapse.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isGreaterThan(10);
        }
    }

    @Test
    void theChartBesideItCountsInTheUnitOfTheStage() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 5);
        press("#play");

        assertThat(onScreen(lookup("#chart .sketch").<SketchCanvas>query()::writing))
                .contains("blocks broken", "33")
                .doesNotContain("points", "1,500");
    }

    @ParameterizedTest
    @Tag("long")
    @EnumSource(WorldKind.class)
    void eachWorldsOwnTabPlaysItsLessonsRunToABetterGeneration(WorldKind world) throws Exception {
        open();
        press("#tab-" + world.key());
        double first = viewState().run().generation().fittest().fitness();
        press("#play");
        IntStream.range(0, 40).forEach(tick -> pass(0.5));
        shoot("time-lapse-" + world.key());

        assertThat(viewState().run().generation().fittest().fitness()).isGreaterThan(first);
    }

    @ParameterizedTest
    @Tag("long")
    @EnumSource(Language.class)
    void itFitsEveryScreenInEveryWorld(Language language) throws Exception {
        open(LaunchOptions.USUAL);
        useLanguage(language);
        for (String tab : List.of("side-by-side", "breakout", "platformer", "maze", "race")) {
            press("#tab-" + tab);
            act(() -> window.playback().orElseThrow().playTimeLapse());
            IntStream.range(0, 40).forEach(tick -> pass(0.5));
            act(() -> window.playback().orElseThrow().setPlaying(false));
            for (int[] size : new int[][] {{1024, 700}, {1260, 620}, {1920, 1080}}) {
                resize(size[0], size[1]);
                shoot("time-lapse-" + tab + "-" + size[0] + "-" + language.code());
            }
            project(1920, 1080);
            shoot("time-lapse-" + tab + "-projector-" + language.code());
            project(1366, 768);
        }
    }

    /** Words and numbers, in the controls and in the pictures. */
    private int wordsInSight() {
        return onScreen(() -> Stream.concat(lookup(".sketch").queryAll().stream(), lookup(".text").queryAll().stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(node -> node instanceof SketchCanvas sketch
                        ? sketch.writing()
                        : node instanceof Text text ? text.getText() : "")
                .mapToInt(words -> (int) Pattern.compile("[\\p{L}\\d][^\\s]*")
                        .matcher(words)
                        .results()
                        .count())
                .sum());
    }
}
