package genearcade.ui.picture.breeding;

import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Every child of the generation in one row, each a click away. A child shows whose parts it has, or that it mutated. */
final class ChildrenStrip {

    private ChildrenStrip() {}

    static void paint(Pen pen, Box row, ViewState viewState, DiagramDrawContext drawContext) {
        List<Birth> births = viewState.trace().births();
        // Each child is coloured by its own A and B.
        boolean siblings = births.stream()
                        .map(birth -> List.of(
                                birth.parents().a().id(), birth.parents().b().id()))
                        .distinct()
                        .count()
                == 1;
        Box label = pen.text(
                Words.say(
                        viewState.phase() == Phase.MUTATE
                                ? "diagram.who-mutated"
                                : siblings ? "diagram.all-children" : "diagram.all-children.mixed",
                        births.size()),
                row,
                Anchor.LEFT,
                TextStyle.SMALL,
                Ink.MUTED);
        Box cells = row.withoutLeft(label.width() + 8).inset(3, 4);
        double gap = Math.min(12, 0.25 * cells.width() / births.size());
        for (int i = 0; i < births.size(); i++) {
            int index = i;
            Box cell = cells.column(i, births.size(), gap);
            if (viewState.phase() == Phase.MUTATE) {
                mutation(pen, cell, births.get(i));
            } else {
                parts(pen, cell, births.get(i));
            }
            pen.onClick(cell.inset(-gap / 2, -4), () -> drawContext.steer().accept(at -> at.withChild(index)));
        }
        pen.outline(cells.column(viewState.child(), births.size(), gap).inset(-2, -3), 4, pen.color(Ink.TEXT), 2);
    }

    /** Cut parts are drawn to scale. Of a blend or a mask, the first few genes stand for all. */
    static void parts(Pen pen, Box cell, Birth birth) {
        int length = birth.child().genome().length();
        List<GeneRange> parts = birth.recombination() instanceof CutSegments segments
                ? IntStream.range(0, segments.fromB().size())
                        .mapToObj(part -> segments.part(part, length))
                        .filter(part -> part.length() > 0)
                        .toList()
                : IntStream.range(0, Math.min(6, length))
                        .mapToObj(gene -> new GeneRange(gene, gene + 1))
                        .toList();
        double shown = parts.get(parts.size() - 1).end();
        for (GeneRange part : parts) {
            double from = part.start() / shown;
            double to = part.end() / shown;
            pen.fill(
                    cell.width() < 20
                            ? cell.withoutTop(from * cell.height()).top((to - from) * cell.height())
                            : cell.between(from, to),
                    pen.color(Ink.PARENT_A)
                            .interpolate(
                                    pen.color(Ink.PARENT_B),
                                    birth.recombination().shareOfB(part.start())));
        }
    }

    private static void mutation(Pen pen, Box cell, Birth birth) {
        boolean mutated = birth.mutation().changesAnything();
        pen.fill(cell, 2, mutated ? pen.color(Ink.MUTATION) : pen.color(Ink.LINE));
    }
}
