package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Run;
import genearcade.ui.stage.ReplaySpeed;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.ViewState;
import java.util.List;
import java.util.Optional;

/** Side by side, all runs share four beats, and a round of them takes ten seconds. */
public record SideBySideSequence() implements PhaseSequence {
    public static final List<Phase> BEATS = List.of(Phase.SELECT, Phase.CROSS, Phase.MUTATE, Phase.PLAY);

    private static final double HOLD_SECONDS = 0.6;
    private static final double BACKDROP_SECONDS = 8;
    /** Faster than this, the start of a game cannot be followed. */
    private static final int CALMEST = 4;

    private static final int MOST_PASSED = 2_000;

    @Override
    public ViewState nextStep(ViewState position, Workers workers) {
        if (!position.finished()) {
            return position.in(nextPhase(position).orElseThrow());
        }
        HistoryCursor place = position.place().next(workers);
        int passed = 0;
        while (passed < MOST_PASSED && uneventful(place.run()) && place.canGoOn()) {
            place = place.next(workers);
            passed++;
        }
        return ViewState.opening(place).in(Phase.SELECT).afterPassing(passed);
    }

    @Override
    public ViewState previousStep(ViewState position) {
        if (position.phase() != Phase.SELECT && position.run().number() > 1) {
            return position.in(BEATS.get(Math.floorMod(BEATS.indexOf(position.phase()) - 1, BEATS.size())));
        }
        HistoryCursor place = position.place().at(position.run().number() - position.passed() - 1);
        int passed = 0;
        while (passed < MOST_PASSED
                && uneventful(place.at(place.run().number() - passed - 1).run())) {
            passed++;
        }
        return ViewState.closing(place).afterPassing(passed);
    }

    /** With one family a generation, most crossovers fall among genes that were never played. */
    private static boolean uneventful(Run run) {
        Trace trace = run.generation().trace();
        return trace.bred()
                && trace.step(Phase.PLAY).births().isEmpty()
                && trace.births().stream().noneMatch(Birth::changedGame);
    }

    @Override
    public Optional<Phase> nextPhase(ViewState position) {
        return Optional.of(BEATS.get((BEATS.indexOf(position.phase()) + 1) % BEATS.size()));
    }

    @Override
    public boolean stopsAtSolve() {
        return false;
    }

    @Override
    public ReplaySpeed pace(ViewState position, StageReplay<?, ?> stageReplay) {
        // In the other beats the games are only a backdrop, and need not end.
        double seconds = position.finished() ? seconds(Phase.PLAY) - HOLD_SECONDS : BACKDROP_SECONDS;
        return ReplaySpeed.fit(
                stageReplay.length(),
                position.run().setup().world().framesPerSecond(),
                StepSequence.calmFrom(position, stageReplay),
                seconds,
                CALMEST);
    }

    @Override
    public double animationSeconds(Phase phase) {
        return phase == Phase.PLAY ? 0.01 : seconds(phase) - HOLD_SECONDS;
    }

    @Override
    public double seconds(StepViewData moment) {
        return seconds(moment.position().phase());
    }

    private static double seconds(Phase beat) {
        return switch (beat) {
            case PLAY -> 4.4;
            case CROSS -> 2.1;
            case MUTATE -> 1.9;
            default -> 1.6;
        };
    }
}
