package genearcade.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Ancestry;
import genearcade.experiment.Change;
import genearcade.experiment.Keys;
import genearcade.experiment.Run;
import genearcade.experiment.Runs;
import genearcade.experiment.Setup;
import genearcade.experiment.Timeline;
import genearcade.files.Setups;
import genearcade.ui.stage.Key;
import genearcade.ui.story.Position;
import genearcade.ui.work.Crew;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoingBackTest {
    private static final Crew AT_ONCE = new Crew(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static Position position(Playback playback) {
        return playback.itinerary().get().orElseThrow().first();
    }

    private static String stand(Playback playback) {
        return playback.itinerary().get().orElseThrow().positions().stream()
                .map(at -> at.run().number() + " " + at.phase())
                .toList()
                .toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "platformer/article", "maze/article", "race/article"})
    void anySequenceOfForwardBackAndJumpIsWhereRunningStraightThereWouldBe(String name) {
        Setup setup = Runs.setup(name, "population=6");
        Playback playback = new Playback(new LessonTour(), List.of(setup), 1, AT_ONCE);
        SplittableRandom random = new SplittableRandom(4);
        List<Run> visited = new ArrayList<>();
        for (int move = 0; move < 70; move++) {
            switch (random.nextInt(7)) {
                case 0, 1 -> playback.moves().nextStep();
                case 2, 3 -> playback.moves().back();
                case 4 -> playback.moves().nextGeneration();
                case 5 -> playback.moves().fastForward(3);
                default ->
                    playback.moves().goTo(random.nextInt(1, position(playback).knownGenerations() + 1));
            }
            playback.tick(random.nextBoolean() ? 1 : 0.1);
            assertThat(playback.notice().get()).isEmpty();
            visited.add(position(playback).run());
        }
        List<Run> straight =
                Runs.each(setup, visited.stream().mapToInt(Run::number).max().orElseThrow());
        assertThat(visited)
                .allSatisfy(run -> assertThat(run.generation())
                        .isEqualTo(straight.get(run.number() - 1).generation()));
    }

    @Test
    void backRetracesTheStepsExactlyInALessonAndSideBySide() {
        List<Setup> two = List.of(Setups.open("breakout/article"), Setups.open("maze/article"));
        for (Playback playback : List.of(
                new Playback(new LessonTour(), two.subList(0, 1), 1, AT_ONCE),
                new Playback(new RoundTour(), two, 1, AT_ONCE))) {
            Deque<String> steps = new ArrayDeque<>();
            for (int step = 0; step < 22; step++) {
                steps.push(stand(playback));
                playback.moves().nextStep();
            }
            while (!steps.isEmpty()) {
                playback.moves().back();
                playback.tick(1);
                assertThat(stand(playback)).isEqualTo(steps.pop());
            }
        }
    }

    @Test
    void backRunsTheAnimationInReverseBeforeItShowsTheStepBefore() {
        Playback playback = new Playback(new LessonTour(), List.of(Setups.open("maze/article")), 1, AT_ONCE);
        Lane lane = playback.lanes().get(0);
        playback.moves().nextStep();
        playback.moves().nextStep();
        playback.tick(9);
        playback.moves().back();
        playback.tick(0.35);
        assertThat(position(playback).phase()).isEqualTo(Phase.CROSS);
        assertThat(lane.time().get()).isCloseTo(0.5, within(0.01));
        playback.tick(0.4);
        assertThat(position(playback).phase()).isEqualTo(Phase.SELECT);
        assertThat(lane.time().get()).isEqualTo(1);
    }

    @Test
    void aChangeInMidGenerationUndoesNeitherAnEarlierChangeNorItsOwnOriginal() {
        Playback playback = new Playback(new LessonTour(), List.of(Setups.open("maze/article")), 1, AT_ONCE);
        playback.moves().nextStep();
        Individual child = position(playback).birth().orElseThrow().child();
        playback.moves().whatIf(position -> Optional.of(new Change.Insert(child.genome(), Optional.of(child))));
        Timeline timeline = position(playback).place().timeline();
        assertThat(new Ancestry(timeline).of(child).individual()).isEqualTo(child);

        playback.moves()
                .whatIf(position ->
                        Optional.of(new Change.Retune(position.run().setup().with(Keys.ELITES, 1))));
        assertThat(position(playback).place().timeline().changes()).containsOnlyKeys(3, 4);
    }

    @Test
    void reachingTheHistorysBoundIsAnnouncedAndLosesNothing() {
        Playback playback = new Playback(
                new LessonTour(),
                List.of(Runs.setup("breakout/tape", "population=1600", "tape-length=10000")),
                100,
                AT_ONCE);
        assertThat(playback.notice().get())
                .hasValueSatisfying(notice -> assertThat(notice).contains("limit of 128 MB"));
        int last = position(playback).run().number();
        playback.moves().nextStep();
        assertThat(position(playback).run().number()).isEqualTo(last).isBetween(3, 20);
        playback.moves().goTo(2);
        assertThat(position(playback).run().number()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "platformer/article"})
    void aPersonsGameReplaysExactlyAsATape(String name) {
        Duel duel = new Duel(Runs.of(name, 1));
        SplittableRandom random = new SplittableRandom(2);
        duel.press(Key.RIGHT);
        while (!duel.game().over()) {
            Key key = random.nextBoolean() ? Key.UP : List.of(Key.values()).get(random.nextInt(5));
            if (random.nextBoolean()) {
                duel.press(key);
            } else {
                duel.release(key);
            }
            duel.tick(0.1);
        }
        Evaluation replayed = Setups.open(name).task().evaluate(duel.game().asTape());
        assertThat(replayed.fitness()).isEqualTo(duel.game().fitness());
        assertThat(replayed.genesUsed()).isEqualTo(duel.game().frames());
    }

    @Test
    void theClickerFinishesAStepThatIsBeingUndone() {
        Playback playback = new Playback(new LessonTour(), List.of(Setups.open("maze/article")), 1, AT_ONCE);
        playback.moves().nextStep();
        playback.moves().nextStep();
        playback.tick(9);
        playback.moves().back();
        playback.tick(0.1);
        assertThat(playback.finish()).isTrue();
        assertThat(position(playback).phase()).isEqualTo(Phase.SELECT);
    }
}
