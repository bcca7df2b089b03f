package genearcade.ui.picture.stage;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.world.Game;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeGame;
import genearcade.world.platformer.PlatformerGame;
import genearcade.world.race.RaceGame;
import genearcade.world.race.Track;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the stage shows of a population: who is where, who leads, and what the camera keeps in sight. */
class StagePicturesTest {
    private static final Box STAGE = new Box(0, 0, 760, 380);

    @SuppressWarnings("unchecked") // The test names the world.
    private static <G extends Game, P> StageReplay<G, P> replay(Run run, Lineup lineup) {
        return (StageReplay<G, P>) StageReplay.of(run.setup(), lineup, Runs.ONE_THREAD);
    }

    private static Lineup best(Run run) {
        return Lineup.best(run.generation().fittest(), run.generation().population());
    }

    private static Lineup lineup(List<Individual> crowd, Lineup.Subject... subjects) {
        return new Lineup(Optional.empty(), List.of(subjects), crowd, Optional.empty(), Optional.empty());
    }

    @Test
    void everyoneIsHighlightedOrInExactlyOneGroupAndNoGroupCoversAnother() {
        Run run = Runs.of("maze/network", 2);
        StageReplay<MazeGame, MazePainter.Pose> replay = replay(run, best(run));
        for (int frame = 0; frame <= replay.length(); frame += 3) {
            List<Crowd.Group<MazePainter.Pose>> groups = Crowd.of(
                            replay.others(),
                            frame,
                            (pose, lost) -> replay.painter().place(pose),
                            0.04)
                    .groups();
            assertThat(groups.stream().flatMap(group -> group.games().stream()).map(RecordedGame::individual))
                    .containsExactlyInAnyOrderElementsOf(
                            run.generation().population().subList(1, 50));
            for (Crowd.Group<MazePainter.Pose> group : groups) {
                assertThat(groups)
                        .filteredOn(other ->
                                other.lost() == group.lost() && other.at().distanceTo(group.at()) < 0.04)
                        .hasSize(1);
            }
        }
    }

    @Test
    void highlightedPlayersInOnePlaceShowFromUnderEachOther() {
        Run run = Runs.of("maze/article", 1);
        List<Individual> all = run.generation().population();
        StageReplay<MazeGame, MazePainter.Pose> replay = replay(
                run,
                lineup(
                        all,
                        new Lineup.Subject(all.get(0), Role.BEST),
                        new Lineup.Subject(all.get(0), Role.CHILD),
                        new Lineup.Subject(all.get(1), Role.A),
                        new Lineup.Subject(all.get(9), Role.B)));
        assertThat(replay.highlightedBackToFront())
                .extracting(StageReplay.Highlighted::role)
                .containsExactly(Role.B, Role.A, Role.BEST);
        assertThat(replay.highlightedBackToFront())
                .extracting(one -> replay.covering(one, 0, 0.02))
                .containsExactly(2, 1, 0);
        assertThat(replay.covering(replay.highlighted().get(3), replay.length(), 0.02))
                .isZero();
    }

    @Test
    void theLeaderboardHasThePlacesThatSelectionUsesAndNobodyTwice() {
        List<Individual> all = Runs.of("race/article", 1).generation().population();
        Individual seventh = all.get(6);
        // A child before its mutation has the child's number, and another game.
        Individual unmutated = new Individual(
                seventh.id(), seventh.games(), all.get(9).genome(), all.get(9).evaluation());
        assertThat(Leaderboard.rows(lineup(
                        all,
                        new Lineup.Subject(seventh, Role.CHILD),
                        new Lineup.Subject(unmutated, Role.ORIGINAL),
                        new Lineup.Subject(all.get(0), Role.A))))
                .containsExactly(
                        new Leaderboard.Row(1, all.get(0), List.of(Role.A)),
                        new Leaderboard.Row(2, all.get(1), List.of()),
                        new Leaderboard.Row(3, all.get(2), List.of()),
                        new Leaderboard.Row(7, seventh, List.of(Role.CHILD)),
                        new Leaderboard.Row(0, unmutated, List.of(Role.ORIGINAL)));
    }

    @Test
    void theRacesCameraNeverLosesItsCarOrJumpsAndEndsOnTheWholeTrack() {
        Run run = Runs.of("race/article", 1);
        StageReplay<RaceGame, RacePainter.Pose> replay =
                replay(run, Lineup.best(run.generation().fittest(), List.of()));
        RecordedGame<RacePainter.Pose> car = replay.focusRecording();
        Box track = new TrackArt((Track) replay.arena().level()).area;
        RaceCamera camera = new RaceCamera(track, car);
        IntFunction<Viewport> view = frame -> camera.view(STAGE, frame, camera.closeness(STAGE, frame));
        IntFunction<Point> shown =
                frame -> view.apply(frame).at(replay.painter().place(car.at(frame)));
        for (int frame = 1; frame <= car.length(); frame++) {
            assertThat(STAGE.contains(shown.apply(frame).x(), shown.apply(frame).y()))
                    .isTrue();
            assertThat(shown.apply(frame).distanceTo(shown.apply(frame - 1))).isLessThan(12);
        }
        assertThat(view.apply(100).scale()).as("units a metre").isGreaterThan(10);
        Viewport last = view.apply(car.length());
        assertThat(STAGE.contains(last.x(track.x()), last.y(track.y()))).isTrue();
        assertThat(STAGE.contains(last.x(track.right()), last.y(track.bottom())))
                .isTrue();
    }

    @Test
    void thePlatformersCameraKeepsAnOriginalInSightThatRunsOnFarPastItsMutant() {
        Run run = Runs.of("platformer/article", 1);
        List<Individual> all = run.generation().population();
        StageReplay<PlatformerGame, PlatformerPainter.Pose> replay = replay(
                run,
                lineup(
                        List.of(),
                        new Lineup.Subject(
                                Runs.of(Runs.small("platformer/whole-tape", 10), 1)
                                        .generation()
                                        .fittest(),
                                Role.CHILD),
                        new Lineup.Subject(all.get(0), Role.ORIGINAL)));
        int end = replay.length();
        List<Double> places = replay.highlighted().stream()
                .map(one -> (double) one.recording().at(end).x())
                .toList();
        assertThat(places.get(1) - places.get(0))
                .as("further than half a usual view")
                .isGreaterThan(17 * 16);
        Viewport view = ((PlatformerPainter) replay.painter()).camera(STAGE, replay, end);
        assertThat(places).allMatch(x -> STAGE.contains(view.x(x), 0));
    }

    @Tag("long")
    @Test
    void thePlatformersCameraLosesNeitherAChildNorItsOriginalInAnyFrame() {
        Run run = Runs.of("platformer/article", 12);
        for (Birth birth : run.generation().trace().births()) {
            Individual original = new Individual(
                    birth.child().id(), 0, birth.unmutated(), run.setup().task().evaluate(birth.unmutated()));
            StageReplay<PlatformerGame, PlatformerPainter.Pose> replay = replay(
                    run, lineup(List.of(), Lineup.Subject.childOf(birth), new Lineup.Subject(original, Role.ORIGINAL)));
            for (int frame = 0; frame <= replay.length(); frame++) {
                Viewport view = ((PlatformerPainter) replay.painter()).camera(STAGE, replay, frame);
                for (StageReplay.Highlighted<PlatformerPainter.Pose> runner : replay.highlighted()) {
                    Point at = view.at(replay.painter().place(runner.recording().at(frame)));
                    // One who falls into a pit leaves the level at the bottom, where its letter stays.
                    assertThat(STAGE.contains(at.x(), Math.min(at.y(), STAGE.bottom() - 1)))
                            .as(
                                    "%s of #%s in frame %s",
                                    runner.role(), birth.child().id(), frame)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aRulesTextIsOfTheRuleThatIsPlayed() {
        assertThat(String.join(" ", RuleText.lines(Runs.setup("maze/rule").arena())))
                .contains("distance ahead", "lean", "Turn left");
        assertThat(String.join(" ", RuleText.lines(Runs.setup("maze/two-genes").arena())))
                .contains("distance ahead", "Turn left")
                .doesNotContain("lean");
        for (String world : List.of("maze", "platformer")) {
            assertThat(RuleText.lines(
                            Runs.setup(world + "/rule", "careful-rule=true").arena()))
                    .startsWith("The careful rule");
        }
    }
}
