package genearcade.ui.picture.genome;

import genearcade.evolution.crossover.BlendShares;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;

/** The key to the colours of a child's genes. */
record SourceKey(Birth birth) {
    private static final double SWATCH = 14;
    private static final double GAP = 12;

    /** At the right of a row, and left out where it would run into the text at the left. */
    void aside(Pen pen, Box row, Box taken) {
        double x = row.right()
                - GeneSource.in(birth).stream()
                        .mapToDouble(source -> width(pen, source) + GAP)
                        .sum()
                + GAP;
        if (x > taken.right() + GAP) {
            for (GeneSource source : GeneSource.in(birth)) {
                entry(pen, source, x, row.centreY());
                x += width(pen, source) + GAP;
            }
        }
    }

    /** One under another, at the right of a box. Returns the room that is left. */
    Box beside(Pen pen, Box box) {
        List<GeneSource> sources = GeneSource.in(birth);
        Box column = box.right(sources.stream()
                                .mapToDouble(source -> width(pen, source))
                                .max()
                                .orElseThrow()
                        + 2)
                .atMostTall(20.0 * sources.size());
        for (int i = 0; i < sources.size(); i++) {
            entry(pen, sources.get(i), column.x(), column.row(i, sources.size()).centreY());
        }
        return box.withoutRight(column.width() + GAP);
    }

    private void entry(Pen pen, GeneSource source, double x, double y) {
        pen.fill(new Box(x, y - 5, 10, 10), 2, pen.color(source.ink()));
        pen.text(name(source), x + SWATCH, y, Pen.Anchor.LEFT, TextStyle.SMALL_BOLD, source.ink());
    }

    private double width(Pen pen, GeneSource source) {
        return SWATCH + pen.width(name(source), TextStyle.SMALL_BOLD);
    }

    private String name(GeneSource source) {
        return switch (source) {
            case A, B ->
                Words.say(
                        birth.recombination() instanceof BlendShares ? "source.nearer" : "source.parent",
                        (source == GeneSource.A ? Role.A : Role.B).letter());
            case LEADER -> Words.say("source.leader");
            case MUTATION -> Words.say("source.mutation");
        };
    }
}
