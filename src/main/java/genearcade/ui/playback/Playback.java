package genearcade.ui.playback;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.chart.ChartData;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.Job;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;

/** What a tab shows of its runs, and whether that is playing. {@link PlaybackCommands} takes it elsewhere. Call it on the views' thread only. */
public final class Playback {
    private final StepSequence sequence;

    private final StepPreparer preparer;
    private final AnimationClock clock;
    private final TaskQueue tasks;

    /** The first job, which the rest depends on. */
    private final Job opening;

    private final PlaybackCommands commands;
    private final List<RunPlayer> runPlayers;
    private final ReadOnlyObjectWrapper<Optional<TabState>> tabState = new ReadOnlyObjectWrapper<>(Optional.empty());

    private final Notice notice = new Notice();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper moving = new ReadOnlyBooleanWrapper();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);

    private final ObjectProperty<OptionalInt> featured = new SimpleObjectProperty<>(OptionalInt.empty());
    private final BooleanProperty timeLapse = new SimpleBooleanProperty();

    private final TimeLapseDriver lapseDriver;
    private Optional<Job> jump = Optional.empty();

    /** Starts the runs at a generation, going past any solve on the way. */
    public Playback(StepSequence sequence, List<Setup> setups, int generation, TaskRunner taskRunner) {
        this(sequence, setups.size(), false, taskRunner, job -> TabState.start(setups, taskRunner.workers()));
        if (generation > 1) {
            commands.runTo(generation);
        }
    }

    private Playback(
            StepSequence sequence,
            int runs,
            boolean inTimeLapse,
            TaskRunner taskRunner,
            Function<Job, TabState> start) {

        timeLapse.set(inTimeLapse);
        this.sequence = sequence;

        runPlayers = Stream.generate(RunPlayer::new).limit(runs).toList();
        preparer = new StepPreparer(sequence, taskRunner);
        clock = new AnimationClock(sequence, runPlayers);
        // Work that fails has changed nothing, so the run stays where it was.
        tasks = new TaskQueue(taskRunner, failure -> {
            playing.set(false);
            notice.fail(failure);
        });
        commands = new PlaybackCommands(this, sequence, taskRunner);
        lapseDriver = new TimeLapseDriver(this, inTimeLapse);
        opening = perform(job -> preparer.arriveAt(start.apply(job), inTimeLapse), arrival -> show(arrival, false));
    }

    /** The bookmarks are fetched in the background. They are given a way to report progress, which throws when that is cancelled. */
    public static Playback resuming(
            StepSequence sequence,
            int runs,
            boolean inTimeLapse,
            TaskRunner taskRunner,
            Function<DoubleConsumer, List<Bookmark>> bookmarks) {
        return new Playback(
                sequence, runs, inTimeLapse, taskRunner, job -> TabState.of(bookmarks.apply(job::progress)));
    }

    /** Calls back after each move, but not for the runs that it opens with. */
    public Subscription onMove(Consumer<TabState> listener) {
        return tabState.subscribe(
                (before, now) -> now.filter(any -> before.isPresent()).ifPresent(listener));
    }

    public Optional<Phase> nextPhase(TabState at) {
        return sequence.nextPhase(at.first());
    }

    public void togglePlaying() {
        if (!playing.get() && lapseDriver.wanted()) {
            playTimeLapse();
        } else {
            setPlaying(!playing.get());
        }
    }

    /** Whether whole generations are shown, and not their steps. */
    public ReadOnlyBooleanProperty timeLapse() {
        return timeLapse;
    }

    /** In time-lapse, the generation that the first run is heading for. */
    public Optional<Integer> timeLapseEnd() {
        return lapseDriver.end();
    }

    /** Plays generation after generation from here or, with reduced motion, goes straight to the end. */
    public void playTimeLapse() {
        lapseDriver.play();
    }

    /** As {@link #playTimeLapse}, up to a generation and past any solve. It calls back when it has got there, or has been stopped. */
    public void playTimeLapseTo(int generation, Runnable then) {
        lapseDriver.playTo(generation, then);
    }

    /** The moves from now on show steps again. */
    void leaveTimeLapse() {
        lapseDriver.leave();
    }

    public List<RunPlayer> runPlayers() {
        return runPlayers;
    }

    public ReadOnlyObjectProperty<Optional<TabState>> tabState() {
        return tabState.getReadOnlyProperty();
    }

    /** Present, from 0 to 1, while long work is under way. */
    public ReadOnlyObjectProperty<OptionalDouble> progress() {
        return tasks.progress();
    }

    public Notice notice() {
        return notice;
    }

    /** Whether each step leads on to the next by itself. */
    public ReadOnlyBooleanProperty playing() {
        return playing.getReadOnlyProperty();
    }

    /** Whether {@link #tick} has anything to do. */
    public ReadOnlyBooleanProperty moving() {
        return moving.getReadOnlyProperty();
    }

    /** Present while the viewer plays. Any move ends it. */
    public ReadOnlyObjectProperty<Optional<ManualPlay>> manualPlay() {
        return clock.manualPlay.getReadOnlyProperty();
    }

    /** Of several runs, the one whose step is shown where there is room for only one. With none, they take turns. */
    public ReadOnlyObjectProperty<OptionalInt> featured() {
        return featured;
    }

    /** Choosing the same one again lets them take turns again. */
    public void feature(int run) {
        if (run < runPlayers.size()) {
            featured.set(featured.get().equals(OptionalInt.of(run)) ? OptionalInt.empty() : OptionalInt.of(run));
        }
    }

    public DoubleProperty speed() {
        return speed;
    }

    /** With reduced motion, a step shows its outcome at once, and replays wait to be asked for. */
    public BooleanProperty reducedMotion() {
        return clock.reduced;
    }

    /** Whether every press has been carried out and shown. */
    public boolean settled() {
        return tasks.settled() && !rewinding();
    }

    /** Whether a lesson waits for the time-lapse that is playing. */
    public boolean awaited() {
        return lapseDriver.awaited();
    }

    /** Whether a step is being undone, which takes ticks to finish. */
    public boolean rewinding() {
        return clock.rewinding();
    }

    public PlaybackCommands commands() {
        return commands;
    }

    /** Stops long work where it is. The generations bred so far are kept. */
    public void cancel() {
        tasks.cancel();
    }

    /** As {@link #cancel}, but a saved run that is being opened is opened in full. */
    public void interrupt() {
        tasks.cancelAllBut(opening);
    }

    /** Works something out in the background, once all earlier presses have been carried out. */
    public <T> void ask(Function<TabState, T> question, Consumer<T> answer) {
        tasks.submit(job -> question.apply(preparer.tabState()), answer, notice::fail);
    }

    /** Brings the animation and the replays to their end, and says whether they had not got there yet. */
    public boolean finish() {
        if (lapseDriver.finish()) {
            return true;
        }
        boolean moved = rewinding() || (!playing.get() && clock.finish());
        clock.finishRewinding();
        updateMoving();
        return moved;
    }

    public void startManualPlay() {
        startManualPlay(run -> run.best().individual().genome());
    }

    /** The viewer plays in the body of the genome that is picked from the run. */
    public void startManualPlay(Function<Run, Genome> body) {
        setPlaying(false);
        perform(
                job -> {
                    Run run = preparer.tabState().first().finishedCursor().run();
                    return new ManualPlay(run, body.apply(run), tasks.workers());
                },
                manualPlay -> clock.manualPlay.set(Optional.of(manualPlay)));
    }

    public void endManualPlay() {
        clock.manualPlay.set(Optional.empty());
    }

    /** Pausing freezes the picture where it is. */
    public void setPlaying(boolean play) {
        endManualPlay();
        playing.set(play);
        if (!play && timeLapse.get()) {
            clock.finishAnimation();
        }
        clock.setFrozen(!play);
        updateMoving();
    }

    public void scrub(RunPlayer runPlayer, int frame) {
        playing.set(false);
        runPlayer.scrub(frame);
        updateMoving();
    }

    /** The first run's replay comes to rest there, and can be played on. */
    public void pauseReplayAt(int frame) {
        runPlayers.get(0).pauseAt(frame);
        updateMoving();
    }

    public void toggleReplay(RunPlayer runPlayer) {
        playing.set(false);
        runPlayer.toggle();
        updateMoving();
    }

    /** Lets so many seconds pass. */
    public void tick(double seconds) {
        if (clock.tick(seconds * speed.get()) && playing.get() && tasks.settled()) {
            if (timeLapse.get()) {
                lapseDriver.goOn();
            } else {
                commands.nextStep();
            }
        }
        updateMoving();
    }

    /** Ends playing, and leaves the step's animation running. */
    void stop() {
        playing.set(false);
    }

    /** The move is given where the runs stand once the earlier ones have been made. */
    void make(BiFunction<TabState, Job, TabState> move) {
        clock.finishAnimation();
        submit(move);
    }

    void submit(BiFunction<TabState, Job, TabState> move) {
        boolean lapse = lapseDriver.wanted();
        perform(job -> preparer.arriveAt(move.apply(preparer.tabState(), job), lapse), arrival -> show(arrival, false));
    }

    /** Lets the charts run ahead of the stage during a long move. */
    FastForward.Progress previewing(Job job) {
        return (cursors, share) -> job.goOn(
                share,
                () -> IntStream.range(0, cursors.size()).forEach(i -> {
                    HistoryCursor cursor = cursors.get(i);
                    ChartData chartData = ChartData.of(
                            cursor,
                            cursor.run().history(),
                            cursor.timeline().tip().number());
                    job.post(() -> runPlayers.get(i).preview(chartData));
                }));
    }

    /** The present step's animation runs backward first. */
    void makeRewinding(UnaryOperator<TabState> move) {
        perform(job -> preparer.arriveAt(move.apply(preparer.tabState()), false), arrival -> {
            clock.rewind(() -> show(arrival, true));
            if (!tasks.settled() || clock.reduced.get()) {
                clock.finishRewinding();
            }
        });
    }

    /** A move that a later one of this kind has overtaken, as in a drag, is not made. */
    void makeUnlessOvertaken(UnaryOperator<TabState> move) {
        boolean lapse = lapseDriver.wanted();
        jump.ifPresent(Job::cancel);
        jump = Optional.of(perform(
                job -> {
                    job.progress(0);
                    return preparer.arriveAt(move.apply(preparer.tabState()), lapse);
                },
                arrival -> show(arrival, false)));
    }

    private <T> Job perform(Function<Job, T> work, Consumer<T> done) {
        clock.finishRewinding();
        return tasks.submit(work, done.andThen(result -> updateMoving()));
    }

    private void show(StepPreparer.Arrival arrival, boolean animated) {

        boolean lapse = arrival.allStepData().get(0).timeLapse().isPresent();
        clock.show(arrival.allStepData(), animated || (lapse && !playing.get()));
        timeLapse.set(lapse);
        if (clock.reduced.get() && !playing.get()) {
            clock.finish();
        }
        tabState.set(Optional.of(arrival.tabState()));
        notice.clear();
        arrival.tabState().notice().ifPresent(notice::tell);
        if (arrival.tabState().notice().isPresent()
                || (sequence.stopsAtSolve()
                        && arrival.tabState().first().atFirstSolve()
                        && !lapseDriver.awaited()
                        && !(lapse && lapseDriver.starting()))) {
            playing.set(false);
        }
    }

    private void updateMoving() {
        moving.set(playing.get() || clock.moving());
    }
}
