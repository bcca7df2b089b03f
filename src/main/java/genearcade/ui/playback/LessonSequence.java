package genearcade.ui.playback;

import genearcade.encoding.TapeEncoding;
import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.run.Intervention;
import genearcade.ui.stage.ReplaySpeed;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.ViewState;
import java.util.Optional;

/** A lesson tab shows every phase of every generation, with time to read each caption. */
public record LessonSequence() implements PhaseSequence {
    private static final int SHORT_TAPE = 30;
    private static final double REPLAY_SECONDS = 14;
    private static final double WINNER_SECONDS = 45;
    private static final double READING_SECONDS = 2;
    private static final double HOLD_SECONDS = 1.2;

    @Override
    public ViewState nextStep(ViewState position, Workers workers) {
        if (position.finished()) {
            return ViewState.opening(position.place().next(workers));
        }
        return position.in(nextPhase(position).orElseThrow());
    }

    @Override
    public ViewState previousStep(ViewState position) {
        int index = position.phases().indexOf(position.phase());
        return index > 0
                ? position.in(position.phases().get(index - 1))
                : ViewState.closing(position.place().at(position.run().number() - 1));
    }

    @Override
    public Optional<Phase> nextPhase(ViewState position) {
        if (!position.finished()) {
            return Optional.of(position.phases().get(position.phases().indexOf(position.phase()) + 1));
        }
        // A future that is remembered may have been bred with other settings.
        Intervention next =
                position.place().timeline().changes().get(position.run().number() + 1);
        return Optional.of((next instanceof Intervention.NewSettings changed
                        ? changed.setup()
                        : position.run().setup())
                .phases()
                .get(0));
    }

    @Override
    public boolean stopsAtSolve() {
        return true;
    }

    @Override
    public ReplaySpeed pace(ViewState position, StageReplay<?, ?> stageReplay) {
        if (stageReplay.arena().encoding() instanceof TapeEncoding<?> tape && tape.length() <= SHORT_TAPE) {
            return ReplaySpeed.slowMotion(
                    stageReplay.length(), position.run().setup().world().framesPerSecond());
        }
        return ReplaySpeed.fit(
                stageReplay.length(),
                position.run().setup().world().framesPerSecond(),
                StepSequence.calmFrom(position, stageReplay),
                position.atFirstSolve() && stageReplay.focusTake().length() * 2 > stageReplay.length()
                        ? WINNER_SECONDS
                        : REPLAY_SECONDS,
                1);
    }

    @Override
    public double animationSeconds(Phase phase) {
        return phase == Phase.REPLACE ? 3.2 : phase == Phase.PLAY ? 0.01 : 2.4;
    }

    @Override
    public double seconds(StepViewData moment) {
        Phase phase = moment.position().phase();
        return phase == Phase.PLAY
                ? Math.max(READING_SECONDS, moment.pace().seconds()) + HOLD_SECONDS
                : animationSeconds(phase) + READING_SECONDS;
    }
}
