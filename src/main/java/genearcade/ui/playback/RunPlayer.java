package genearcade.ui.playback;

import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.chart.ChartData;
import genearcade.ui.picture.timelapse.TimeLapseFrame;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** One run on the screen: the step shown, how far its animation has come, and the frame on its stage. */
public final class RunPlayer {
    private final ReadOnlyObjectWrapper<Optional<StepViewData>> stepData =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<ChartData>> chartData = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyDoubleWrapper time = new ReadOnlyDoubleWrapper();
    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper rolling = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<OptionalInt> pointed = new SimpleObjectProperty<>(OptionalInt.empty());
    private double exactFrame;
    /** Where the replay stops before its end, once. */
    private OptionalInt pause = OptionalInt.empty();

    /** Empty until the first generation has been scored. */
    public ReadOnlyObjectProperty<Optional<StepViewData>> stepData() {
        return stepData.getReadOnlyProperty();
    }

    /** It runs ahead of the step during a fast-forward. */
    public ReadOnlyObjectProperty<Optional<ChartData>> chartData() {
        return chartData.getReadOnlyProperty();
    }

    /** From 0 to 1. */
    public ReadOnlyDoubleProperty time() {
        return time.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty frame() {
        return frame.getReadOnlyProperty();
    }

    /** Whether the replay on the stage is running. */
    public ReadOnlyBooleanProperty rolling() {
        return rolling.getReadOnlyProperty();
    }

    /** The mutant or child of a neighbourhood that was last pointed at. */
    public ObjectProperty<OptionalInt> pointed() {
        return pointed;
    }

    public void pointAt(int neighbour) {
        if (!pointed.get().equals(OptionalInt.of(neighbour))) {
            pointed.set(OptionalInt.of(neighbour));
        }
    }

    /** Present while the run is shown in time-lapse. */
    public Optional<TimeLapseFrame> timeLapse() {
        return stepData.get().flatMap(StepViewData::timeLapse);
    }

    @SuppressWarnings("ReferenceEquality") // The preparer hands over the very same frame for a run that has not moved.
    void show(StepViewData next, double startTime) {
        if (timeLapse().isPresent() && stepData.get().orElseThrow() == next) {
            return;
        }
        boolean playsOn = stepData.get()
                .filter(shown -> shown.stageReplay().equals(next.stageReplay()))
                .isPresent();
        time.set(startTime);
        pause = OptionalInt.empty();
        if (!playsOn) {
            pointed.set(OptionalInt.empty());
            moveTo(StepViewData.firstFrame(next.viewState(), next.stageReplay()));
        }
        stepData.set(Optional.of(next));
        chartData.set(Optional.of(next.chartData()));
        rolling.set(exactFrame < length());
    }

    void preview(ChartData ahead) {
        chartData.set(Optional.of(ahead));
    }

    void animate(double share) {
        time.set(Math.min(1, share));
    }

    /** Takes back a share of the animation. Where the replay is the animation, it runs backward too. */
    void rewind(double share) {
        double left = Math.max(0, time.get() - share);
        rolling.set(false);
        if (stepData.get().filter(shown -> shown.viewState().followsStage()).isPresent()) {
            moveTo(left == 0 ? 0 : exactFrame * left / time.get());
        }
        time.set(left);
    }

    void roll(double seconds) {
        if (rolling.get()) {
            moveTo(stepData.get().orElseThrow().replaySpeed().advance(exactFrame, seconds));
            if (exactFrame >= pause.orElse(length())) {
                finishReplay();
            }
        }
    }

    void pauseAt(int atFrame) {
        pause = OptionalInt.of(Math.min(atFrame, length()));
        if (exactFrame >= atFrame) {
            finishReplay();
        }
    }

    /** Goes to where it would come to rest. */
    void finishReplay() {
        scrub(pause.orElse(length()));
    }

    void scrub(int toFrame) {
        pause = OptionalInt.empty();
        rolling.set(false);
        moveTo(Math.max(0, Math.min(length(), toFrame)));
    }

    void setRolling(boolean roll) {
        rolling.set(roll && exactFrame < length());
    }

    /** Pauses the replay, or runs it: from the start, if it has ended. */
    void toggle() {
        if (!rolling.get() && exactFrame >= length()) {
            moveTo(0);
        }
        setRolling(!rolling.get());
    }

    private void moveTo(double toFrame) {
        exactFrame = toFrame;
        frame.set((int) toFrame);
    }

    private int length() {
        return stepData.get()
                .filter(shown -> shown.timeLapse().isEmpty())
                .map(StepViewData::length)
                .orElse(0);
    }
}
