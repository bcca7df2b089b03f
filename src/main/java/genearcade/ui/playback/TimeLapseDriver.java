package genearcade.ui.playback;

import genearcade.experiment.run.Run;
import genearcade.ui.picture.step.ViewState;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The part of a {@link Playback} that takes its runs from one frame of a time-lapse to the next, up to where each comes to rest. */
final class TimeLapseDriver {
    private final Playback playback;
    /** The generation at which each run comes to rest. Until a press has been carried out, there are none. */
    private List<Integer> ends = List.of();
    /** As the latest press has left it. {@link Playback#timeLapse} follows when that press is shown. */
    private boolean wanted;
    /** What waits for a lesson's time-lapse to end. */
    private Optional<Runnable> awaited = Optional.empty();

    TimeLapseDriver(Playback playback, boolean wanted) {
        this.playback = playback;
        this.wanted = wanted;
        playback.playing().addListener((any, before, now) -> {
            Optional<Runnable> then = awaited;
            awaited = Optional.empty();
            then.ifPresent(this::afterPresses);
        });
    }

    boolean wanted() {
        return wanted;
    }

    /** Where the first run comes to rest, once that is known. */
    Optional<Integer> end() {
        return ends.stream().findFirst().filter(any -> wanted);
    }

    boolean awaited() {
        return awaited.isPresent();
    }

    /** Whether it has been asked for, and its ends are not known yet. */
    boolean starting() {
        return ends.isEmpty();
    }

    void play() {
        start(TimeLapse::end);
        if (playback.reducedMotion().get()) {
            playback.commands().fastForwardUntilWon(TimeLapse::end);
        }
    }

    void playTo(int generation, Runnable then) {
        start(run -> generation);
        if (playback.reducedMotion().get()) {
            playback.commands().runTo(generation);
            afterPresses(then);
        } else {
            awaited = Optional.of(then);
        }
    }

    /** The moves from now on show steps again. */
    void leave() {
        if (wanted) {
            wanted = false;
            playback.stop();
        }
    }

    /** Takes one that a lesson waits for straight to its end, and says whether there was one. */
    boolean finish() {
        if (awaited.isEmpty() || starting()) {
            return false;
        }
        playback.commands().runTo(ends.get(0));
        playback.stop();
        return true;
    }

    /** Moves on each run whose frame has had its time. */
    void goOn() {
        List<Integer> until = ends;
        List<RunPlayer> runPlayers = playback.runPlayers();
        List<ViewState> shown = playback.tabState().get().orElseThrow().viewStates();
        List<Integer> unfinished = IntStream.range(0, until.size())
                .filter(i -> shown.get(i).run().number() < until.get(i))
                .boxed()
                .toList();
        List<Integer> due = unfinished.stream()
                .filter(i -> runPlayers.get(i).time().get() == 1)
                .toList();
        if (unfinished.isEmpty()
                && runPlayers.stream().allMatch(runPlayer -> runPlayer.time().get() == 1)) {
            playback.stop();
        } else if (!due.isEmpty()) {
            playback.submit((from, job) -> playback.commands().timeLapseFrom(from, due, until));
        }
    }

    private void start(ToIntFunction<Run> end) {
        wanted = true;
        ends = List.of();
        playback.setPlaying(!playback.reducedMotion().get());
        playback.make((from, job) -> from.map(
                viewState -> viewState.finished() && viewState.inspection().isEmpty()
                        ? viewState
                        : ViewState.closing(viewState.cursor())));
        playback.ask(
                at -> at.viewStates().stream()
                        .map(viewState -> end.applyAsInt(viewState.run()))
                        .toList(),
                known -> ends = known);
    }

    private void afterPresses(Runnable then) {
        playback.ask(at -> at, at -> then.run());
    }
}
