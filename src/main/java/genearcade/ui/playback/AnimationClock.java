package genearcade.ui.playback;

import genearcade.ui.picture.StepViewData;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** The half of a {@link Playback} that keeps time: it runs the animations and replays forward, and a step that is undone backward. */
final class AnimationClock {
    private static final double REWIND_SECONDS = 0.7;

    final ReadOnlyObjectWrapper<Optional<ManualPlay>> manualPlay = new ReadOnlyObjectWrapper<>(Optional.empty());
    final BooleanProperty reduced = new SimpleBooleanProperty();
    private final StepSequence sequence;
    private final List<RunPlayer> runPlayers;
    private double elapsed;
    private boolean frozen;
    private @Nullable Runnable afterRewinding;

    AnimationClock(StepSequence sequence, List<RunPlayer> runPlayers) {
        this.sequence = sequence;
        this.runPlayers = runPlayers;
    }

    /** A step that is come back to has already been animated. */
    void show(List<StepViewData> allStepData, boolean animated) {
        elapsed = 0;
        frozen = false;
        manualPlay.set(Optional.empty());
        IntStream.range(0, runPlayers.size())
                .forEach(i -> runPlayers.get(i).show(allStepData.get(i), animated || reduced.get() ? 1 : 0));
    }

    /** Runs the present step's animation backward, and then goes on. */
    void rewind(Runnable then) {
        afterRewinding = then;
    }

    boolean rewinding() {
        return afterRewinding != null;
    }

    void finishRewinding() {
        Runnable then = afterRewinding;
        afterRewinding = null;
        if (then != null) {
            then.run();
        }
    }

    void finishAnimation() {
        runPlayers.forEach(runPlayer -> runPlayer.animate(1));
    }

    boolean finish() {
        boolean moved = runPlayers.stream()
                .anyMatch(runPlayer ->
                        runPlayer.rolling().get() || runPlayer.time().get() < 1);
        finishAnimation();
        runPlayers.stream().filter(runPlayer -> runPlayer.rolling().get()).forEach(RunPlayer::finishReplay);
        return moved;
    }

    void setFrozen(boolean still) {
        frozen = still;
        runPlayers.forEach(runPlayer -> runPlayer.setRolling(!still));
    }

    /** Lets so many seconds pass, and says whether the step has had its time. */
    boolean tick(double seconds) {
        Optional<StepViewData> lead = runPlayers.get(0).stepData().get();
        if (rewinding()) {
            runPlayers.forEach(runPlayer -> runPlayer.rewind(seconds / REWIND_SECONDS));
            if (runPlayers.get(0).time().get() == 0) {
                finishRewinding();
            }
            return false;
        }
        manualPlay.get().ifPresent(game -> game.tick(seconds));
        if (lead.isEmpty() || manualPlay.get().isPresent()) {
            return false;
        }
        if (lead.get().timeLapse().isPresent()) {
            // Each run keeps its own time, so that one lingers on a new best while the others go on.
            runPlayers.forEach(runPlayer -> runPlayer.animate(runPlayer.time().get()
                    + (frozen ? 0 : seconds)
                            / runPlayer.timeLapse().orElseThrow().event().seconds));
            return runPlayers.stream().anyMatch(runPlayer -> runPlayer.time().get() == 1);
        }
        elapsed += frozen ? 0 : seconds;
        for (RunPlayer runPlayer : runPlayers) {
            runPlayer.animate(Math.max(
                    runPlayer.time().get(),
                    elapsed / sequence.animationSeconds(lead.get().viewState().phase())));
            runPlayer.roll(seconds);
        }
        return elapsed >= sequence.seconds(lead.get());
    }

    boolean moving() {
        return rewinding()
                || manualPlay.get().filter(game -> !game.game().over()).isPresent()
                || runPlayers.stream()
                        .anyMatch(runPlayer -> runPlayer.rolling().get()
                                || (!frozen && runPlayer.time().get() < 1));
    }
}
