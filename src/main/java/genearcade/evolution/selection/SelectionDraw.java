package genearcade.evolution.selection;

import java.util.Collections;
import java.util.List;

/** How one individual was chosen from a list. Places count from 0, and in a population 0 is the fittest. */
public sealed interface SelectionDraw {

    int place();

    /** Drawn blindly: fitness played no part. */
    record Lot(int place) implements SelectionDraw {}

    /**
     * The fittest of {@code size} entrants.
     *
     * @param entrants in the order in which they were drawn; of a large tournament, only the fittest few
     */
    record Tournament(int size, List<Integer> entrants) implements SelectionDraw {
        @Override
        public int place() {
            return Collections.min(entrants);
        }
    }

    /** Drawn from the places {@code highest} to {@code lowest}, which may be a single place. */
    record Podium(int place, int highest, int lowest) implements SelectionDraw {}

    /** One spin of a wheel, which stopped {@code pointer} of a turn round. */
    record Spin(RouletteWheel wheel, double pointer, int place) implements SelectionDraw {}
}
