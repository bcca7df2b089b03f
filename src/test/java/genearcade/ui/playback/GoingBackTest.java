package genearcade.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.ancestry.Ancestry;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.stage.GameKey;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.run.RunSequence;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoingBackTest {
    private static final TaskRunner AT_ONCE = new TaskRunner(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static ViewState viewState(Playback playback) {
        return playback.tabState().get().orElseThrow().first();
    }

    private static String stand(Playback playback) {
        return playback.tabState().get().orElseThrow().viewStates().stream()
                .map(at -> at.run().number() + " " + at.phase())
                .toList()
                .toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "platformer/article", "maze/article", "race/article"})
    void anySequenceOfForwardBackAndJumpIsWhereRunningStraightThereWouldBe(String name) {
        Setup setup = Runs.setup(name, "population=6");
        Playback playback = new Playback(new RunSequence(), List.of(setup), 1, AT_ONCE);
        SplittableRandom random = new SplittableRandom(4);
        List<Run> visited = new ArrayList<>();
        for (int move = 0; move < 70; move++) {
            switch (random.nextInt(7)) {
                case 0, 1 -> playback.commands().nextStep();
                case 2, 3 -> playback.commands().back();
                case 4 -> playback.commands().nextGeneration();
                case 5 -> playback.commands().fastForward(3);
                default ->
                    playback.commands()
                            .goTo(random.nextInt(1, viewState(playback).knownGenerations() + 1));
            }
            playback.tick(random.nextBoolean() ? 1 : 0.1);
            assertThat(playback.notice().message().get().map(Words::say)).isEmpty();
            visited.add(viewState(playback).run());
        }
        List<Run> straight =
                Runs.each(setup, visited.stream().mapToInt(Run::number).max().orElseThrow());
        assertThat(visited)
                .allSatisfy(run -> assertThat(run.generation())
                        .isEqualTo(straight.get(run.number() - 1).generation()));
    }

    @Test
    void backRetracesTheStepsExactlyInALessonAndSideBySide() {
        List<Setup> two = List.of(SetupLoader.open("breakout/article"), SetupLoader.open("maze/article"));
        for (Playback playback : List.of(
                new Playback(new RunSequence(), two.subList(0, 1), 1, AT_ONCE),
                new Playback(new InStepSequence(), two, 1, AT_ONCE))) {
            Deque<String> steps = new ArrayDeque<>();
            for (int step = 0; step < 22; step++) {
                steps.push(stand(playback));
                playback.commands().nextStep();
            }
            while (!steps.isEmpty()) {
                playback.commands().back();
                playback.tick(1);
                assertThat(stand(playback)).isEqualTo(steps.pop());
            }
        }
    }

    @Test
    void backRunsTheAnimationInReverseBeforeItShowsTheStepBefore() {
        Playback playback = new Playback(new RunSequence(), List.of(SetupLoader.open("maze/article")), 1, AT_ONCE);
        RunPlayer runPlayer = playback.runPlayers().get(0);
        playback.commands().nextStep();
        playback.commands().nextStep();
        playback.tick(9);
        playback.commands().back();
        playback.tick(0.35);
        assertThat(viewState(playback).phase()).isEqualTo(Phase.CROSS);
        assertThat(runPlayer.time().get()).isCloseTo(0.5, within(0.01));
        playback.tick(0.4);
        assertThat(viewState(playback).phase()).isEqualTo(Phase.SELECT);
        assertThat(runPlayer.time().get()).isEqualTo(1);
    }

    @Test
    void aChangeInMidGenerationUndoesNeitherAnEarlierChangeNorItsOwnOriginal() {
        Playback playback = new Playback(new RunSequence(), List.of(SetupLoader.open("maze/article")), 1, AT_ONCE);
        playback.commands().nextStep();
        Individual child = viewState(playback).birth().orElseThrow().child();
        playback.commands()
                .whatIf(viewState -> Optional.of(new Intervention.Insert(child.genome(), Optional.of(child))));
        Timeline timeline = viewState(playback).cursor().timeline();
        assertThat(new Ancestry(timeline).of(child).individual()).isEqualTo(child);

        playback.commands()
                .whatIf(viewState -> Optional.of(
                        new Intervention.NewSettings(viewState.run().setup().with(SettingKeys.ELITES, 1))));
        assertThat(viewState(playback).cursor().timeline().changes()).containsOnlyKeys(3, 4);
    }

    @Tag("long")
    @Test
    void reachingTheHistorysBoundIsAnnouncedAndLosesNothing() {
        Playback playback = new Playback(
                new RunSequence(),
                List.of(Runs.setup("breakout/tape", "population=1600", "tape-length=10000")),
                100,
                AT_ONCE);
        assertThat(playback.notice().message().get().map(Words::say))
                .hasValueSatisfying(notice -> assertThat(notice).contains("limit of 128 MB"));
        int last = viewState(playback).run().number();
        playback.commands().nextStep();
        assertThat(viewState(playback).run().number()).isEqualTo(last).isBetween(3, 20);
        playback.commands().goTo(2);
        assertThat(viewState(playback).run().number()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "platformer/article", "maze/six-cars"})
    void aPersonsGameReplaysExactlyAsATape(String name) {
        ManualPlay manualPlay =
                new ManualPlay(Runs.of(name, 1), Runs.of(name, 1).champion().genome(), Runs.ONE_THREAD);
        SplittableRandom random = new SplittableRandom(2);
        manualPlay.press(GameKey.RIGHT);
        while (!manualPlay.game().over()) {
            GameKey key = random.nextBoolean()
                    ? GameKey.UP
                    : List.of(GameKey.values()).get(random.nextInt(5));
            if (random.nextBoolean()) {
                manualPlay.press(key);
            } else {
                manualPlay.release(key);
            }
            manualPlay.tick(0.1);
        }
        Evaluation replayed =
                SetupLoader.open(name).task().evaluate(manualPlay.game().asTape());
        assertThat(replayed.fitness()).isEqualTo(manualPlay.game().fitness());
        assertThat(replayed.genesUsed())
                .isEqualTo(SetupLoader.open(name)
                        .arena()
                        .encoding()
                        .genesRead(manualPlay.game().frames()));
    }

    @Test
    void theClickerFinishesAStepThatIsBeingUndone() {
        Playback playback = new Playback(new RunSequence(), List.of(SetupLoader.open("maze/article")), 1, AT_ONCE);
        playback.commands().nextStep();
        playback.commands().nextStep();
        playback.tick(9);
        playback.commands().back();
        playback.tick(0.1);
        assertThat(playback.finish()).isTrue();
        assertThat(viewState(playback).phase()).isEqualTo(Phase.SELECT);
    }
}
