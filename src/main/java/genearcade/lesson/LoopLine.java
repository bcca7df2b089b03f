package genearcade.lesson;

import genearcade.evolution.trace.Phase;
import java.util.Optional;

/** The five lines of the genetic algorithm, as a lesson can show them beside the run. */
public enum LoopLine {
    START,
    SELECT,
    CROSS,
    MUTATE,
    TEST;

    /** Empty for a phase that only some schemes have. */
    public static Optional<LoopLine> at(int generation, Phase phase) {
        return switch (phase) {
            case SELECT -> Optional.of(SELECT);
            case CROSS -> Optional.of(CROSS);
            case MUTATE -> Optional.of(MUTATE);
            case EVALUATE -> Optional.of(TEST);
            case PLAY -> Optional.of(generation == 1 ? START : TEST);
            case KEEP, WINDOW, REPLACE -> Optional.empty();
        };
    }
}
