package genearcade.ui.playback;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.settings.Setup;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;

/** What a tab shows of its runs, and whether that is playing. {@link PlaybackCommands} takes it elsewhere. Call it on the views' thread only. */
public final class Playback {
    private final StepSequence sequence;
    private final TaskRunner taskRunner;
    private final MomentPreparer preparer;
    private final AnimationClock clock;
    private final PlaybackTasks dispatcher;
    private final PlaybackCommands commands;
    private final List<RunPlayer> runPlayers;
    private final ReadOnlyObjectWrapper<Optional<TabState>> tabState = new ReadOnlyObjectWrapper<>(Optional.empty());

    private final ReadOnlyObjectWrapper<Optional<String>> notice = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper moving = new ReadOnlyBooleanWrapper();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);

    private final AtomicInteger jumps = new AtomicInteger();

    /** Starts the runs at a generation, going past any solve on the way. */
    public Playback(StepSequence sequence, List<Setup> setups, int generation, TaskRunner taskRunner) {
        this(sequence, setups.size(), taskRunner, taskProgress -> TabState.start(setups, taskRunner.workers()));
        if (generation > 1) {
            commands.runTo(generation);
        }
    }

    private Playback(StepSequence sequence, int runs, TaskRunner taskRunner, Function<TaskProgress, TabState> start) {
        this.sequence = sequence;
        this.taskRunner = taskRunner;
        runPlayers = Stream.generate(RunPlayer::new).limit(runs).toList();
        preparer = new MomentPreparer(sequence, taskRunner.memory());
        clock = new AnimationClock(sequence, runPlayers);
        dispatcher = new PlaybackTasks(taskRunner, runPlayers);
        commands = new PlaybackCommands(this, sequence, taskRunner);
        submit(() -> start.apply(dispatcher.opening()));
    }

    /** The bookmarks are fetched in the background. They are given a way to report progress, which throws when that is cancelled. */
    public static Playback resuming(
            StepSequence sequence,
            int runs,
            TaskRunner taskRunner,
            Function<DoubleConsumer, List<Bookmark>> bookmarks) {
        return new Playback(
                sequence, runs, taskRunner, taskProgress -> TabState.of(bookmarks.apply(taskProgress::report)));
    }

    /** Takes over at the same moment, for new views and in the present language. This one is not to be used again. */
    public Playback successor() {
        interrupt();
        Playback next = new Playback(
                sequence,
                runPlayers.size(),
                taskRunner,
                taskProgress -> preparer.tabState().map(position -> position));
        next.speed.set(speed.get());
        next.setPlaying(playing.get());
        playing.set(false);
        return next;
    }

    public boolean countsGenerations() {
        return sequence.countsGenerations();
    }

    public Optional<Phase> nextPhase(TabState at) {
        return sequence.nextPhase(at.first());
    }

    public void togglePlaying() {
        setPlaying(!playing.get());
    }

    public List<RunPlayer> runPlayers() {
        return runPlayers;
    }

    public ReadOnlyObjectProperty<Optional<TabState>> tabState() {
        return tabState.getReadOnlyProperty();
    }

    /** Present, from 0 to 1, while long work is under way. */
    public ReadOnlyObjectProperty<OptionalDouble> progress() {
        return dispatcher.progress.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<String>> notice() {
        return notice.getReadOnlyProperty();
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

    public DoubleProperty speed() {
        return speed;
    }

    /** With reduced motion, a step shows its outcome at once, and replays wait to be asked for. */
    public BooleanProperty reducedMotion() {
        return clock.reduced;
    }

    /** Whether every press has been carried out and shown. */
    public boolean settled() {
        return dispatcher.pending() == 0;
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
        dispatcher.cancel();
    }

    /** As {@link #cancel}, but a saved run that is being opened is opened in full. */
    public void interrupt() {
        dispatcher.interrupt();
    }

    /** Works something out in the background, once all earlier presses have been carried out. */
    public <T> void ask(Function<TabState, T> question, Consumer<T> answer) {
        taskRunner.call(() -> question.apply(preparer.tabState()), answer, failure -> tell(Words.failure(failure)));
    }

    /** Brings the animation and the replays to their end, and says whether they had not got there yet. */
    public boolean finish() {
        boolean moved = rewinding() || (!playing.get() && clock.finish());
        clock.finishRewinding();
        updateMoving();
        return moved;
    }

    public void startManualPlay() {
        setPlaying(false);
        perform(() -> new ManualPlay(preparer.tabState().first().finishedPlace().run()), manualPlay -> {
            dispatcher.delivered();
            clock.manualPlay.set(Optional.of(manualPlay));
        });
    }

    public void endManualPlay() {
        clock.manualPlay.set(Optional.empty());
    }

    /** Pausing freezes the picture where it is. */
    public void setPlaying(boolean play) {
        endManualPlay();
        playing.set(play);
        clock.setFrozen(!play);
        updateMoving();
    }

    public void scrub(RunPlayer runPlayer, int frame) {
        playing.set(false);
        runPlayer.scrub(frame);
        updateMoving();
    }

    public void toggleReplay(RunPlayer runPlayer) {
        playing.set(false);
        runPlayer.toggle();
        updateMoving();
    }

    public void tell(String news) {
        notice.set(Optional.empty());
        notice.set(Optional.of(news));
    }

    /** Lets so many seconds pass. */
    public void tick(double seconds) {
        if (clock.tick(seconds * speed.get()) && playing.get() && dispatcher.pending() == 0) {
            commands.nextStep();
        }
        updateMoving();
    }

    /** Ends playing, and leaves the step's animation running. */
    void stop() {
        playing.set(false);
    }

    /** The move is given where the runs stand once the earlier ones have been made. */
    void make(BiFunction<TabState, TaskProgress, TabState> move) {
        Supplier<TaskProgress> taskProgress = dispatcher.taskProgress();
        submit(() -> move.apply(preparer.tabState(), taskProgress.get()));
    }

    /** The present step's animation runs backward first. */
    void makeRewinding(UnaryOperator<TabState> move) {
        perform(() -> preparer.arriveAt(move.apply(preparer.tabState())), arrival -> {
            clock.rewind(() -> show(arrival, true));
            if (dispatcher.pending() > 1 || clock.reduced.get()) {
                clock.finishRewinding();
            }
        });
    }

    /** A move that a later one of this kind has overtaken, as in a drag, is not made. */
    void makeUnlessOvertaken(UnaryOperator<TabState> move) {
        int ticket = jumps.incrementAndGet();
        perform(
                () -> ticket == jumps.get()
                        ? Optional.of(preparer.arriveAt(move.apply(preparer.tabState())))
                        : Optional.<MomentPreparer.Arrival>empty(),
                arrival -> arrival.ifPresentOrElse(made -> show(made, false), dispatcher::delivered));
    }

    private void submit(Supplier<TabState> move) {
        clock.finishAnimation();
        perform(() -> preparer.arriveAt(move.get()), arrival -> show(arrival, false));
    }

    /** Work that fails has changed nothing, so the run stays where it was. */
    private <T> void perform(Supplier<T> work, Consumer<T> done) {
        clock.finishRewinding();
        dispatcher.send(
                work,
                result -> {
                    done.accept(result);
                    updateMoving();
                },
                failure -> {
                    playing.set(false);
                    tell(Words.failure(failure));
                });
    }

    private void show(MomentPreparer.Arrival arrival, boolean animated) {
        dispatcher.delivered();
        clock.show(arrival.moments(), animated);
        if (clock.reduced.get() && !playing.get()) {
            clock.finish();
        }
        tabState.set(Optional.of(arrival.tabState()));
        notice.set(Optional.empty());
        arrival.tabState().notice().ifPresent(this::tell);
        if (notice.get().isPresent()
                || (sequence.stopsAtSolve() && arrival.tabState().first().atFirstSolve())) {
            playing.set(false);
        }
    }

    private void updateMoving() {
        moving.set(playing.get() || clock.moving());
    }
}
