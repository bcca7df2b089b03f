package genearcade.ui.playback;

import genearcade.encoding.TapeEncoding;
import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.ui.stage.Footage;
import genearcade.ui.stage.Pace;
import genearcade.ui.story.Position;
import java.util.List;

/** A lesson tab shows every phase of every generation, with time to read each caption. */
public record LessonTour() implements PhaseTour {
    private static final int SHORT_TAPE = 30;
    private static final double REPLAY_SECONDS = 14;
    private static final double WINNER_SECONDS = 45;
    private static final double READING_SECONDS = 2;
    private static final double HOLD_SECONDS = 1.2;

    @Override
    public Position nextStep(Position position, Workers workers) {
        if (position.finished()) {
            return Position.opening(position.place().next(workers));
        }
        List<Phase> phases = position.phases();
        return position.in(phases.get(phases.indexOf(position.phase()) + 1));
    }

    @Override
    public Position previousStep(Position position) {
        int index = position.phases().indexOf(position.phase());
        return index > 0
                ? position.in(position.phases().get(index - 1))
                : Position.closing(position.place().at(position.run().number() - 1));
    }

    @Override
    public boolean stopsAtSolve() {
        return true;
    }

    @Override
    public Pace pace(Position position, Footage<?, ?> footage) {
        if (footage.arena().encoding() instanceof TapeEncoding<?> tape && tape.length() <= SHORT_TAPE) {
            return Pace.slowMotion(
                    footage.length(), position.run().setup().world().framesPerSecond());
        }
        return Pace.fit(
                footage.length(),
                position.run().setup().world().framesPerSecond(),
                Tour.calmFrom(position, footage),
                position.atFirstSolve() && footage.focusTake().length() * 2 > footage.length()
                        ? WINNER_SECONDS
                        : REPLAY_SECONDS,
                1);
    }

    @Override
    public double animationSeconds(Phase phase) {
        return phase == Phase.REPLACE ? 3.2 : phase == Phase.PLAY ? 0.01 : 2.4;
    }

    @Override
    public double seconds(Moment moment) {
        Phase phase = moment.position().phase();
        return phase == Phase.PLAY
                ? Math.max(READING_SECONDS, moment.pace().seconds()) + HOLD_SECONDS
                : animationSeconds(phase) + READING_SECONDS;
    }
}
