package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.ui.stage.Footage;
import genearcade.ui.stage.Pace;
import genearcade.ui.story.Position;
import java.util.List;

/** Side by side, all runs share four beats, and a round of them takes ten seconds. */
public record RoundTour() implements PhaseTour {
    public static final List<Phase> BEATS = List.of(Phase.PLAY, Phase.SELECT, Phase.CROSS, Phase.MUTATE);

    private static final double HOLD_SECONDS = 0.6;
    private static final double BACKDROP_SECONDS = 8;
    /** Faster than this, the start of a game cannot be followed. */
    private static final int CALMEST = 4;

    private static final int MOST_PASSED = 2_000;

    @Override
    public Position nextStep(Position position, Workers workers) {
        if (!position.finished()) {
            return position.in(BEATS.get((BEATS.indexOf(position.phase()) + 1) % BEATS.size()));
        }
        Place place = position.place().next(workers);
        int passed = 0;
        while (passed < MOST_PASSED && uneventful(place.run()) && place.canGoOn()) {
            place = place.next(workers);
            passed++;
        }
        return Position.opening(place).in(Phase.SELECT).afterPassing(passed);
    }

    @Override
    public Position previousStep(Position position) {
        if (position.phase() != Phase.SELECT && position.run().number() > 1) {
            return position.in(BEATS.get(Math.floorMod(BEATS.indexOf(position.phase()) - 1, BEATS.size())));
        }
        Place place = position.place().at(position.run().number() - position.passed() - 1);
        int passed = 0;
        while (passed < MOST_PASSED
                && uneventful(place.at(place.run().number() - passed - 1).run())) {
            passed++;
        }
        return Position.closing(place).afterPassing(passed);
    }

    /** With one family a generation, most crossovers fall among genes that were never played. */
    private static boolean uneventful(Run run) {
        Trace trace = run.generation().trace();
        return trace.bred()
                && trace.step(Phase.PLAY).births().isEmpty()
                && trace.births().stream().noneMatch(Birth::changedGame);
    }

    @Override
    public boolean stopsAtSolve() {
        return false;
    }

    @Override
    public Pace pace(Position position, Footage<?, ?> footage) {
        // In the other beats the games are only a backdrop, and need not end.
        double seconds = position.finished() ? seconds(Phase.PLAY) - HOLD_SECONDS : BACKDROP_SECONDS;
        return Pace.fit(
                footage.length(),
                position.run().setup().world().framesPerSecond(),
                Tour.calmFrom(position, footage),
                seconds,
                CALMEST);
    }

    @Override
    public double animationSeconds(Phase phase) {
        return phase == Phase.PLAY ? 0.01 : seconds(phase) - HOLD_SECONDS;
    }

    @Override
    public double seconds(Moment moment) {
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
