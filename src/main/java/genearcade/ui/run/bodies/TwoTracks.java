package genearcade.ui.run.bodies;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.body.TrackSide;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import genearcade.ui.playback.Playback;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The tab's run beside its twin on a second track. */
final class TwoTracks {
    /** The second track, until the viewer chooses one: the first of these that the run is not on. */
    private static final List<String> CONTRASTING = List.of("speedway", "twisty");

    /** The run's, and then its twin's. */
    final LatestTask<List<TrackSide>> sides;

    final LevelChoices levels;
    private final Playback playback;
    private final Workers workers;
    /** Set on either thread. Only the playback's background thread breeds it. */
    private volatile Optional<TwinRun> twin = Optional.empty();

    /** Only the background thread reads or sets it. */
    private Optional<Drawn> latest = Optional.empty();

    /** The twin's latest frame, which spares playing its founders again. */
    private record Drawn(Run origin, TimeLapseFrame frame) {}

    /** The runner is the playback's own, so that a time-lapse waits for the twin and the two keep step. */
    TwoTracks(Playback playback, TaskRunner taskRunner, LevelChoices levels) {
        this.playback = playback;
        this.levels = levels;
        workers = taskRunner.workers();
        sides = new LatestTask<>(taskRunner, playback.notice()::fail);
        sides.value()
                .addListener((any, before, now) ->
                        now.ifPresent(both -> levels.add(both.get(1).setup())));
    }

    Optional<TwinRun> twin() {
        return twin;
    }

    boolean uses(NamedLevel second) {
        return twin.filter(run -> run.second().equals(second)).isPresent();
    }

    void use(NamedLevel second) {
        if (!uses(second)) {
            twin = Optional.of(new TwinRun(second, workers));
        }
    }

    void follow() {
        HistoryCursor own = playback.tabState().get().orElseThrow().first().cursor();
        Optional<TimeLapseFrame> drawn = playback.runPlayers().get(0).timeLapse();
        sides.start((job, publish) -> {
            HistoryCursor other = twinOf(own).beside(own, job::progress);
            TimeLapseFrame frame = drawn.orElseGet(() -> TimeLapseFrame.of(own, Optional.empty(), workers));
            TimeLapseFrame beside = frameOf(other);
            publish.accept(List.of(
                    TrackSide.of(own, other, frame),
                    // Both stay for as long as the run's frame does.
                    TrackSide.of(
                            other,
                            own,
                            new TimeLapseFrame(beside.trails(), beside.first(), frame.event(), beside.solvedIn()))));
        });
    }

    /** Starts again from the founders, with one side on another track. */
    void choose(int side, String level) {
        sides.value().get().ifPresent(both -> {
            UnaryOperator<Setup> chosen = levels.onLevel(level);
            playback.commands().restart(setup -> {
                List<NamedLevel> tracks = IntStream.range(0, both.size())
                        .mapToObj(i -> TwinRun.levelOf(
                                i == side ? chosen.apply(setup) : both.get(i).setup()))
                        .toList();
                use(tracks.get(1));
                return setup.on(tracks.get(0).name(), tracks.get(0).level());
            });
            playback.playTimeLapse();
        });
    }

    /** The champions race each other, and then the populations evolve for as long again. */
    void swap() {
        Run run = playback.tabState().get().orElseThrow().first().run();
        playback.setPlaying(false);
        playback.commands().moveTo((cursor, any) -> cursor.whatIf(twinOf(cursor).swap(cursor), workers));
        // With reduced motion a time-lapse goes straight to its end, past the race.
        if (!playback.reducedMotion().get()) {
            playback.playTimeLapseTo(run.number() + run.setup().get(SettingKeys.GENERATIONS), () -> {});
        }
    }

    private TwinRun twinOf(HistoryCursor own) {
        if (twin.isEmpty()) {
            Setup first = own.timeline().origin().setup();
            use(TwinRun.levelOf(SetupLoader.onLevel(
                    first, CONTRASTING.get(first.levelsName().equals(CONTRASTING.get(0)) ? 1 : 0))));
        }
        return twin.orElseThrow();
    }

    /** Before the screen is opened: a second track that the run has since been put on would show nothing. */
    void contrastWith(Setup first) {
        twin = twin.filter(run -> !run.second().name().equals(first.levelsName()));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing every gene would cost more than playing the founders again.
    private TimeLapseFrame frameOf(HistoryCursor other) {
        Run origin = other.timeline().origin();
        TimeLapseFrame frame = TimeLapseFrame.of(
                other, latest.filter(shown -> shown.origin == origin).map(Drawn::frame), workers);
        latest = Optional.of(new Drawn(origin, frame));
        return frame;
    }
}
