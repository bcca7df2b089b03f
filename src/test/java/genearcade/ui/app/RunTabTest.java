package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evolution.Generation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.playback.Playback;
import genearcade.ui.playback.RunPlayer;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunTabTest extends WindowTestBase {

    @ParameterizedTest
    @EnumSource
    void nextStepTellsEachPhaseInTheSchemesOrder(WorldKind world) throws Exception {
        open();
        press("#tab-" + world.key());
        assertThat(text("#counter")).matches("Generation 1 · \\d+ games played");
        pass(2);
        shoot(world.key() + "-0-founders");

        List<Phase> told = new ArrayList<>();
        Set<String> captions = new HashSet<>();
        do {
            String promised = text("#next-step");
            press("#next-step");
            told.add(viewState().phase());
            assertThat(promised)
                    .isEqualTo("Step to " + Words.name("phase.", viewState().phase()));
            captions.add(text("#breeding .headline"));
            assertThat(text("#breeding .headline"))
                    .as("the idea comes before the numbers")
                    .doesNotContainPattern("\\d");
            String name = world.key() + "-" + told.size() + "-"
                    + viewState().phase().name().toLowerCase(Locale.ROOT);
            if (viewState().phase() == Phase.CROSS) {
                shoot(name + "-moving", false);
            }
            pass(3.3);
            shoot(name);
        } while (!viewState().finished());

        assertThat(told)
                .isEqualTo(
                        switch (world) {
                            case BREAKOUT ->
                                List.of(
                                        Phase.SELECT,
                                        Phase.CROSS,
                                        Phase.EVALUATE,
                                        Phase.REPLACE,
                                        Phase.MUTATE,
                                        Phase.PLAY);
                            case PLATFORMER ->
                                List.of(Phase.KEEP, Phase.SELECT, Phase.WINDOW, Phase.CROSS, Phase.MUTATE, Phase.PLAY);
                            case MAZE, RACE -> List.of(Phase.SELECT, Phase.CROSS, Phase.MUTATE, Phase.PLAY);
                        });
        assertThat(captions).hasSameSizeAs(told);
        assertThat(text("#counter"))
                .isEqualTo("Generation 2 · " + viewState().run().generation().games() + " games played");
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "MAZE", mode = EnumSource.Mode.EXCLUDE)
    void theControlsWorkInTheOtherWorlds(WorldKind world) throws Exception {
        theControlsReachTheIndividualsOfAPlainRun(world);
    }

    @ParameterizedTest
    @EnumSource(names = "MAZE")
    void theControlsReachTheIndividualsOfAPlainRun(WorldKind world) throws Exception {
        open();
        resize(1260, 620);
        press("#tab-" + world.key(), "#next-generation", "#forward-10");
        Setup article = Runs.setup(
                world.key() + "/article", "seed=" + viewState().run().setup().get(SettingKeys.SEED));
        if (viewState().atFirstSolve()) {
            press("#keep-evolving");
        }
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of(article, 12).generation());

        double best = viewState().run().best().individual().fitness();
        press("#next-improvement");
        assertThat(viewState().run().best().individual().fitness()).isGreaterThan(best);
        for (Phase phase : viewState().phases()) {
            String name = phase.name().toLowerCase(Locale.ROOT);
            press("#phase-" + name);
            assertThat(viewState().phase()).isEqualTo(phase);
            pass(4);
            shoot("small-" + world.key() + "-" + name);
        }
        resize(1920, 1080);
        press("#phase-cross");
        shoot("large-" + world.key());

        press("#restart");
        assertThat(viewState().run().generation()).isEqualTo(Runs.of(article, 1).generation());
    }

    @Test
    void aClickOnAnIndividualPutsItOnTheStageAndTheScrubberMovesItsGame() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 2);
        choose("#summary-kind", SummaryKind.POPULATION);
        click(lookup("#individuals .list-cell")
                .match(cell -> ((ListCell<?>) cell).getIndex() == 2)
                .query());
        settle();
        Individual third = viewState().population().get(2);
        assertThat(stepData().stageReplay().focusRecording().individual()).isEqualTo(third);
        assertThat(text("#breeding .caption")).startsWith("#" + third.id() + " is in place 3 of 10");

        RunPlayer runPlayer = playback().runPlayers().get(0);
        pass(60);
        press("#scrubber");
        assertThat(onScreen(runPlayer.frame()::get))
                .isCloseTo(stepData().stageReplay().length() / 2, within(2));
        assertThat(onScreen(runPlayer.rolling()::get)).isFalse();
        shoot("maze-watching");
        press("#replay");
        pass(60);
        assertThat(onScreen(runPlayer.frame()::get))
                .isEqualTo(stepData().stageReplay().length());
    }

    @Test
    void anotherChildIsAClickAway() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 2);
        press("#phase-cross");
        int featured = viewState().child();
        press("#next-child");
        assertThat(viewState().child()).isEqualTo((featured + 1) % 8);
        for (int i = 1; i < 8; i++) {
            press("#next-child");
        }
        assertThat(viewState().child()).isEqualTo(featured);

        Node diagram = lookup("#breeding .diagram").query();
        Bounds bounds = onScreen(() -> diagram.localToScreen(diagram.getLayoutBounds()));
        clickAt(new Point2D(bounds.getMaxX() - 30, bounds.getMaxY() - 11));
        settle();
        assertThat(viewState().child()).isEqualTo(7);
        assertThat(text("#breeding .headline")).contains("all three parts from B");
    }

    @Test
    void theFirstSolvePausesAndOffersAChoice() throws Exception {
        open(Optional.of(SetupLoader.open("platformer/article")), 1);
        press("#until-solved");
        assertThat(viewState().atFirstSolve()).isTrue();
        assertThat(stepData().stageReplay().focusRecording().result().outcome()).isEqualTo(Outcome.SOLVED);
        pass(60);
        shoot("platformer-solved");

        int seed = viewState().run().setup().get(SettingKeys.SEED);
        press("#new-seed");
        assertThat(viewState().run().number()).isEqualTo(1);
        assertThat(text("#run-summary")).endsWith("seed " + (seed + 1));
    }

    @Test
    void aSeedAndALevelStartAnotherRunAndABadSeedLosesNothing() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        type("#seed", "42");
        press("#level", "Labyrinth", "#next-generation");
        Generation expected = Runs.of(Runs.setup("maze/article", "seed=42", "level=labyrinth"), 2)
                .generation();
        assertThat(viewState().run().generation()).isEqualTo(expected);
        pass(3);
        shoot("maze-labyrinth");

        type("#seed", "seven");
        assertThat(onScreen(playback().notice().message()::get).map(Words::say))
                .hasValueSatisfying(notice -> assertThat(notice).contains("seven", "whole number"));
        assertThat(viewState().run().generation()).isEqualTo(expected);
    }

    @Test
    void longWorkShowsProgressAndKeepsWhatItDidWhenCancelled() throws Exception {
        open(Optional.of(Runs.setup("race/article", "population=200")), 1);
        press("#more");
        click(lookup("#forward-1000").query());
        Playback playback = playback();
        await(() -> playback.progress().get().isPresent());
        shoot("race-fast-forward");
        press("#cancel");
        assertThat(viewState().run().number()).isBetween(2, 1_000);
        assertThat(onScreen(playback.progress()::get)).isEmpty();
    }

    @Test
    void playGoesOnByItselfAtTheChosenSpeed() throws Exception {
        open(Optional.of(SetupLoader.open("race/article")), 1);
        press("#speed-1600");
        Playback playback = playback();
        assertThat(onScreen(playback.speed()::get)).isEqualTo(16);
        press("#auto-run");
        letTimeRun();
        await(() -> playback.tabState().get().orElseThrow().first().run().number() >= 2);
        press("#play");
        assertThat(onScreen(playback.playing()::get)).isFalse();
    }
}
