package genearcade.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Keys;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.experiment.Runs;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.files.Setups;
import genearcade.ui.breeding.Diagram;
import genearcade.ui.stage.Footage;
import genearcade.ui.story.Position;
import genearcade.ui.work.Crew;
import genearcade.world.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlaybackTest {
    private static final Crew AT_ONCE = new Crew(Runnable::run, Runnable::run, Runs.ONE_THREAD);

    private static Playback lesson(Setup setup) {
        return new Playback(new LessonTour(), List.of(setup), 1, AT_ONCE);
    }

    private static Moment moment(Playback playback) {
        assertThat(playback.notice().get()).isEmpty();
        return playback.lanes().get(0).moment().get().orElseThrow();
    }

    private static List<Run> runs(Playback playback) {
        return playback.itinerary().get().orElseThrow().positions().stream()
                .map(Position::run)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("genearcade.files.Library#setupNames")
    void steppingReachesThePlainRunAndEveryReplayEndsWithItsRecordedScore(String name) {
        Setup setup = Runs.setup(name, "population=10");
        Playback playback = lesson(setup);
        while (moment(playback).position().finishedGeneration() < 4) {
            playback.moves().nextStep();
            Moment moment = moment(playback);
            assertThat(Diagram.of(moment).caption()).endsWith(".").doesNotContain("{");
            assertThat(moment.footage().crowd())
                    .isNotEmpty()
                    .allSatisfy(take -> assertThat(List.of(take.result().episode()))
                            .isEqualTo(take.individual().evaluation().episodes()));
            assertThat(lastFrameFitness(moment.footage()))
                    .isEqualTo(moment.footage().cast().focus().individual().fitness());
        }
        assertThat(runs(playback).get(0).generation())
                .isEqualTo(Runs.of(setup, 4).generation());
    }

    private static <G extends Game> double lastFrameFitness(Footage<G, ?> footage) {
        return footage.arena()
                .fitness()
                .function()
                .applyAsDouble(footage.focusAt(footage.length()).game());
    }

    @Test
    void pressesDuringAnAnimationFinishItAndNoneIsLost() {
        Queue<Runnable> waiting = new ArrayDeque<>();
        Playback playback = new Playback(
                new LessonTour(),
                List.of(Setups.open("maze/article")),
                1,
                new Crew(waiting::add, Runnable::run, Runs.ONE_THREAD));
        playback.moves().nextStep();
        waiting.remove().run();
        waiting.remove().run();
        playback.tick(0.5);
        assertThat(playback.lanes().get(0).time().get()).isStrictlyBetween(0.0, 1.0);

        IntStream.range(0, 5).forEach(press -> playback.moves().nextStep());
        assertThat(playback.lanes().get(0).time().get()).isEqualTo(1);
        waiting.forEach(Runnable::run);
        assertThat(moment(playback).position().phase()).isEqualTo(Phase.CROSS);
        assertThat(runs(playback).get(0).number()).isEqualTo(3);
    }

    @Test
    void playingStopsAtTheFirstSolveAndAtNoLaterOne() {
        Playback playback = lesson(Setups.open("maze/article"));
        playback.setPlaying(true);
        IntStream.range(0, 200).forEach(second -> playback.tick(1));
        assertThat(moment(playback).position().atFirstSolve()).isTrue();
        assertThat(playback.moving().get()).isFalse();

        playback.moves().keepEvolving();
        IntStream.range(0, 200).forEach(second -> playback.tick(1));
        assertThat(playback.playing().get()).isTrue();
    }

    @Test
    void aSearchThatFindsNothingGivesUpAndSaysSo() {
        Playback playback =
                lesson(Runs.setup("maze/article", "crossover-chance=0", "mutation-chance=0", "generations=2"));
        playback.moves().nextImprovement();
        assertThat(runs(playback).get(0).number()).isEqualTo(21);
        assertThat(playback.notice().get())
                .hasValueSatisfying(notice -> assertThat(notice).startsWith("No new best"));
    }

    @Test
    void chanceSkippingAnOperatorIsSaid() {
        Playback playback = lesson(Runs.setup("breakout/article", "crossover-chance=0", "mutation-chance=0"));
        playback.moves().nextStep();
        assertThat(Diagram.of(moment(playback)).caption()).startsWith("Chance skipped the crossover");
        playback.moves().nextStep();
        assertThat(Diagram.of(moment(playback)).caption()).startsWith("None of 100 mutated");
    }

    @ParameterizedTest
    @EnumSource
    void withTheDefaultSeedTheFirstCrossoverAndMutationShownChangeAGame(WorldKind world) {
        Setup setup = Setups.open(world.key() + "/article");
        Position position = Position.opening(Place.start(setup, Runs.ONE_THREAD).next(Runs.ONE_THREAD));
        Birth birth = position.birth().orElseThrow();
        Evaluation crossed = setup.task().evaluate(birth.unmutated());
        assertThat(birth.crossed()).isTrue();
        assertThat(crossed)
                .isNotIn(birth.parents().a().evaluation(), birth.parents().b().evaluation());
        position.featuredMutant()
                .ifPresentOrElse(
                        mutant -> assertThat(mutant.after().evaluation())
                                .isNotEqualTo(mutant.before().evaluation()),
                        () -> assertThat(birth.child().evaluation()).isNotEqualTo(crossed));
    }

    @Test
    void inOneMinuteSideBySideAllFourGetBetterByTheirWorldsOwnMeasure() {
        List<Setup> articles = Stream.of(WorldKind.values())
                .map(world -> Setups.open(world.key() + "/article"))
                .toList();
        Playback playback = new Playback(new RoundTour(), articles, 1, AT_ONCE);
        List<Run> first = runs(playback);
        playback.setPlaying(true);
        List<String> breakout = new ArrayList<>();
        playback.itinerary()
                .addListener((any, before, now) ->
                        breakout.add(Diagram.of(moment(playback)).brief()));
        IntStream.range(0, 600).forEach(tenth -> playback.tick(0.1));

        assertThat(playback.itinerary().get().orElseThrow().round()).isBetween(6, 7);
        assertThat(breakout).anyMatch(caption -> caption.matches("Skipped \\d+ generations.*"));
        for (int i = 0; i < articles.size(); i++) {
            double before = first.get(i).best().individual().evaluation().measure();
            double after =
                    runs(playback).get(i).best().individual().evaluation().measure();
            assertThat(articles.get(i).get(Keys.WORLD) == WorldKind.RACE ? before / after : after / before)
                    .as(articles.get(i).name())
                    .isGreaterThan(1.1);
        }
    }
}
