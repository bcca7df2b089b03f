package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evolution.Generation;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.playback.ManualPlay;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.world.platformer.GamepadButtons;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LookingInsideTest extends WindowTestBase {

    private void openSmall(String name, int generation) throws Exception {
        open(Optional.of(SetupLoader.open(name)), generation);
        resize(1260, 620);
    }

    /** A place on a canvas, by its shares of the width and the height. */
    private Point2D spot(String query, double across, double down) {
        Node node = lookup(query).query();
        Bounds bounds = onScreen(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getMinX() + across * bounds.getWidth(), bounds.getMinY() + down * bounds.getHeight());
    }

    private Point2D inscription(Predicate<String> wanted) {
        SketchCanvas diagram = lookup("#breeding .diagram").query();
        Box box = onScreen(() -> diagram.inscriptions().stream()
                .filter(text -> wanted.test(text.text()))
                .findFirst()
                .orElseThrow()
                .box());
        return onScreen(() -> diagram.localToScreen(box.centreX(), box.centreY()));
    }

    private void clickAndSettle(Point2D point) {
        clickAt(point);
        settle();
    }

    private Inspection inspection() {
        return viewState().inspection().orElseThrow();
    }

    @Test
    void backTheSliderAndTheChartGoToEarlierGenerations() throws Exception {
        openSmall("platformer/article", 20);
        press("#back");
        assertThat(viewState().phase()).isEqualTo(Phase.MUTATE);

        clickAndSettle(spot("#chart .sketch", 0.3, 0.5));
        int clicked = viewState().run().number();
        assertThat(clicked).isBetween(3, 9);
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of("platformer/article", clicked).generation());
        shoot("gone-back");

        press("#generation");
        assertThat(viewState().run().number()).isBetween(9, 12);
        press("#phase-cross");
        assertThat(viewState().trace())
                .isEqualTo(Runs.of("platformer/article", viewState().run().number())
                        .generation()
                        .trace());
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"platformer/article, 12", "platformer/table, 8", "maze/article, 9"})
    void everyViewWorksInTheOtherEncodings(String name, int generation) throws Exception {
        everyViewOfAnIndividualWorksInEveryEncoding(name, generation);
    }

    @ParameterizedTest
    @CsvSource({"breakout/article, 400", "race/article, 8"})
    void everyViewOfAnIndividualWorksInEveryEncoding(String name, int generation) throws Exception {
        String prefix = "inside-" + name.replace('/', '-') + "-";
        openSmall(name, generation);
        press("#look-inside", "#inspect-parents");
        Individual subject = inspection().individual();
        assertThat(text("#breeding .caption")).containsPattern("It came out (better|the same|worse)");
        assertThat(stepData().stageReplay().highlighted())
                .hasSize(1 + inspection().parentage().sources().size());
        pass(1.5);
        shoot(prefix + "parents");

        press("#inspect-tree");
        shoot(prefix + "tree");

        press("#inspect-origin");
        clickAndSettle(spot("#breeding .diagram", 0.2, name.startsWith("race") ? 0.15 : 0.5));
        assertThat(Inspection.genesOf(subject).indexOf(inspection().gene())).isPositive();
        GeneOrigin origin =
                inspection().origins().orElseThrow().get(inspection().gene());
        assertThat(text("#breeding .caption"))
                .contains(
                        origin.cause() == GeneOrigin.Cause.FOUNDER
                                ? "founder #" + origin.first().id()
                                : "a mutation in generation " + origin.generation());
        shoot(prefix + "origin");

        press("#inspect-edit");
        if (name.startsWith("race")) {
            clickAndSettle(spot("#gene-slider", 0.8, 0.5));
        } else {
            ComboBox<Integer> values = lookup("#gene-value").queryComboBox();
            act(values::requestFocus);
            robot.type(onScreen(values.getSelectionModel()::getSelectedIndex) == 0 ? KeyCode.DOWN : KeyCode.UP);
            settle();
        }
        Individual edited = inspection().edited().orElseThrow();
        assertThat(edited.genome().sharedPrefix(subject.genome()))
                .isEqualTo(inspection().gene());
        assertThat(stepData().stageReplay().focusRecording().result().episode())
                .isIn(edited.evaluation().episodes());
        pass(1.5);
        shoot(prefix + "edit");

        press("#insert");
        assertThat(viewState().run().number()).isEqualTo(generation + 1);
        assertThat(viewState().population())
                .contains(edited)
                .hasSize(viewState().run().setup().get(SettingKeys.POPULATION));
    }

    @Test
    void aClickOnAnAncestorOrAGenesOriginGoesThere() throws Exception {
        openSmall("platformer/article", 12);
        press("#look-inside", "#inspect-tree");
        Individual parent = inspection().parentage().sources().get(0).individual();
        clickAndSettle(inscription(text -> text.startsWith("#" + parent.id() + " ")));
        assertThat(inspection().individual()).isEqualTo(parent);
        assertThat(viewState().trace().newborn()).contains(parent);

        press("#inspect-origin");
        Map.Entry<Integer, GeneOrigin> mutated = inspection().origins().orElseThrow().entrySet().stream()
                .filter(origin -> origin.getValue().cause() == GeneOrigin.Cause.MUTATION)
                .findFirst()
                .orElseThrow();
        Playback playback = playback();
        act(() -> playback.commands()
                .look(viewState -> viewState.inspecting(inspection -> inspection.at(mutated.getKey()))));
        press("#visit");
        assertThat(viewState().phase()).isEqualTo(Phase.MUTATE);
        assertThat(viewState().run().number()).isEqualTo(mutated.getValue().generation());
        assertThat(viewState().birth().orElseThrow().mutation().changes())
                .extracting(GeneChange::gene)
                .contains(mutated.getKey());
    }

    @Test
    void pointingAtAGeneMovesTheStageAndScrubbingTheStageLightsAGene() throws Exception {
        openSmall("breakout/article", 1);
        press("#look-inside", "#scrubber");
        RunPlayer runPlayer = playback().runPlayers().get(0);
        int scrubbed = onScreen(runPlayer.frame()::get);
        Point2D playhead = inscription(text -> text.startsWith("gene " + scrubbed + ":"));

        double step = playhead.getX() < spot("#breeding .diagram", 0.5, 0).getX() ? 3 : -3;
        robot.robotContext().getMouseRobot().move(playhead.add(36 * step, -40));
        settle();
        assertThat(onScreen(runPlayer.frame()::get)).isCloseTo(scrubbed + (int) step, within(1));
    }

    @Tag("long")
    @Test
    void whatIfKeepsTheOldFutureAndSaysWhenANewPopulationIsNeeded() throws Exception {
        openSmall("race/article", 14);
        Generation oldTip = viewState().run().generation();
        clickAndSettle(spot("#chart .sketch", 0.4, 0.5));
        int fork = viewState().run().number();
        press("#view-settings");
        type(reveal("mutation-rate"), "0.5");
        press("#go-on", "#forward-10");
        assertThat(viewState().run().setup().get(SettingKeys.MUTATION_RATE)).isEqualTo(0.5);
        assertThat(viewState().cursor().at(fork).run().generation())
                .isEqualTo(Runs.of("race/article", fork).generation());
        assertThat(stepData().chartData().faint()).hasSize(1);

        press(reveal("encoding"), "Tape");
        assertThat(text("#settings-warning")).contains("needs a new first population");
        assertThat(lookup("#go-on").query().isDisabled()).isTrue();
        shoot("what-if");

        press("#return", "#return-1");
        assertThat(viewState().run().generation()).isEqualTo(oldTip);
        assertThat(lookup("#setting-mutation-rate").queryTextInputControl().getText())
                .isEqualTo("0.05");
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "BREAKOUT", mode = EnumSource.Mode.EXCLUDE)
    void theKeyboardPlaysTheOtherGames(WorldKind world) throws Exception {
        theKeyboardPlaysAgainstTheBestsGhost(world);
    }

    @ParameterizedTest
    @EnumSource(names = "BREAKOUT")
    void theKeyboardPlaysAgainstTheBestsGhost(WorldKind world) throws Exception {
        openSmall(world.key() + "/article", 3);
        press("#yourself");
        ManualPlay manualPlay = onScreen(playback().manualPlay()::get).orElseThrow();
        pass(1);
        assertThat(manualPlay.game().frames()).isZero();

        robot.press(KeyCode.RIGHT);
        pass(0.3);
        shoot("yourself-" + world.key());
        pass(600);
        robot.release(KeyCode.RIGHT);
        assertThat(manualPlay.game().over()).isTrue();
        shoot("yourself-" + world.key() + "-over");

        if (world == WorldKind.BREAKOUT || world == WorldKind.PLATFORMER) {
            press("#join");
            Individual inserted = inspection().individual();
            assertThat(inserted.genome().gene(3)).isEqualTo(world == WorldKind.BREAKOUT ? 1 : GamepadButtons.RIGHT);
            assertThat(inserted.fitness()).isEqualTo(manualPlay.game().fitness());
            assertThat(viewState().population()).contains(inserted);
        } else {
            assertThat(lookup("#join").query().isVisible()).isFalse();
            press("#done");
        }
        assertThat(onScreen(playback().manualPlay()::get)).isEmpty();
    }
}
