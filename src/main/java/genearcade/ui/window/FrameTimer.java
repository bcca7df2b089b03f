package genearcade.ui.window;

import genearcade.ui.playback.Playback;
import java.util.function.LongUnaryOperator;
import javafx.animation.AnimationTimer;
import javafx.beans.InvalidationListener;
import org.jspecify.annotations.Nullable;

/** Ticks the playback that is showing, and only while something in it moves, so a still window costs nothing. */
final class FrameTimer extends AnimationTimer {
    /** After a hitch the animation goes on from where it was, and skips nothing. */
    private static final double LONGEST_TICK = 0.1;

    private final InvalidationListener whenMovingChanges = changed -> update();
    private final LongUnaryOperator clock;
    private @Nullable Playback playback;
    private long last;

    /** The clock is given JavaFX's time of each frame in nanoseconds, and says the time to go by. */
    FrameTimer(LongUnaryOperator clock) {
        this.clock = clock;
    }

    void drive(Playback next) {
        rest();
        playback = next;
        next.moving().addListener(whenMovingChanges);
        update();
    }

    /** For a tab with nothing that moves. */
    void rest() {
        if (playback != null) {
            playback.moving().removeListener(whenMovingChanges);
        }
        playback = null;
        update();
    }

    private void update() {
        last = 0;
        if (playback != null && playback.moving().get()) {
            start();
        } else {
            stop();
        }
    }

    @Override
    public void handle(long frameTime) {
        long now = clock.applyAsLong(frameTime);
        double seconds = last == 0 ? 0 : Math.min(LONGEST_TICK, (now - last) / 1e9);
        last = now;
        if (playback != null && seconds > 0) {
            playback.tick(seconds);
        }
    }
}
