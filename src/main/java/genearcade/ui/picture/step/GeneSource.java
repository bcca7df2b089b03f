package genearcade.ui.picture.step;

import genearcade.evolution.trace.Birth;
import genearcade.ui.toolkit.paint.Ink;
import java.util.List;
import java.util.stream.Stream;

/** Where one of a child's genes came from. Of a blend's two parents, it is the nearer. */
public enum GeneSource {
    A(Ink.PARENT_A),
    B(Ink.PARENT_B),
    /** Copied from the best, before a sliding window. */
    LEADER(Ink.BEST),
    MUTATION(Ink.MUTATION);

    private final Ink ink;

    GeneSource(Ink ink) {
        this.ink = ink;
    }

    public static GeneSource of(Birth birth, int gene) {
        return birth.mutation().changes().stream().anyMatch(change -> change.gene() == gene)
                ? MUTATION
                : beforeMutation(birth, gene);
    }

    public static GeneSource beforeMutation(Birth birth, int gene) {
        if (birth.window().isPresent() && gene < birth.window().get().open().start()) {
            return LEADER;
        }
        return birth.recombination().shareOfB(gene) > 0.5 ? B : A;
    }

    /** Those that a key to the child's colours must explain. */
    public static List<GeneSource> in(Birth birth) {
        return Stream.of(values())
                .filter(source -> switch (source) {
                    case A -> true;
                    case B -> birth.crossed();
                    case LEADER -> beforeMutation(birth, 0) == LEADER;
                    case MUTATION -> birth.mutation().changesAnything();
                })
                .toList();
    }

    public Ink ink() {
        return ink;
    }
}
