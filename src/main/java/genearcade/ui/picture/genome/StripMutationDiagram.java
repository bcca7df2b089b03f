package genearcade.ui.picture.genome;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Mutation on a long genome: a ring closes on each struck gene, which then turns over to its new value. */
record StripMutationDiagram(StripArt art, MutationEvent mutation, double time) {

    void paint(Pen pen, Box whole) {
        Individual after = mutation.after();
        int length = after.genome().length();
        Box box = art.portrait(
                pen,
                whole,
                Words.say("diagram.changed-weights"),
                time < 0.65 ? mutation.before() : after.genome(),
                gene -> mutation.inkAt(gene, time));
        boolean compact = whole.compact();
        Box body =
                box.withoutLeft(compact ? 22 : GenomeBar.LABELS).withoutRight(4).withoutTop(6);
        Box overview = body.top(12);
        double funnel = compact ? 10 : 16;
        double rowHeight = Math.min(54, (body.height() - 12 - funnel - 44) / 2);
        Box rowOld = overview.below(funnel, rowHeight);
        Box rowNew = rowOld.below(20, rowHeight);

        if (!compact) {
            pen.text(Words.say("diagram.all-genes", length), box.on(overview), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        }
        mutation.label(pen, box.on(rowOld), box.on(rowNew), compact);
        GenomeBar.paint(pen, overview, after, Ink.NEUTRAL);
        mutation.window()
                .ifPresent(window -> GenomeBar.window(
                        pen, GenomeBar.part(overview, window.open(), length).inset(0, -4)));
        pen.faded(
                Easing.during(time, 0, 0.25),
                () -> mutation.changes()
                        .forEach(change -> pen.fill(
                                Box.around(
                                        overview.across((change.gene() + 0.5) / length), overview.centreY(), 1.6, 12),
                                pen.color(Ink.MUTATION))));

        List<Integer> spots = mutation.changes().isEmpty()
                ? List.of(mutation.window().map(window -> window.open().start()).orElse(0))
                : art.spots(mutation, body);
        for (GeneLens lens : art.lenses(spots, length, body)) {
            lens.funnel(pen, overview, length, rowOld.y() - 1);
            cells(pen, lens, rowOld, rowNew);
            rings(pen, lens, rowOld, rowNew);
            art.meaning(pen, lens.margin().on(rowOld), lens, mutation.before(), Ink.TEXT);
            int[] changed = IntStream.range(lens.genes().start(), lens.genes().end())
                    .filter(mutation::changed)
                    .toArray();
            boolean differs = time > 0.65 && changed.length > 0;
            art.meaning(
                    pen,
                    lens.margin().on(rowNew),
                    lens,
                    differs ? after.genome() : mutation.before(),
                    differs ? Ink.MUTATION : Ink.TEXT);
            GeneRange named =
                    changed.length == 0 ? lens.genes() : new GeneRange(changed[0], changed[changed.length - 1] + 1);
            pen.textWithin(
                    art.title(named),
                    (lens.edge(named.start()) + lens.edge(named.end())) / 2,
                    lens.cells().on(rowNew.below(6, 14)),
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
    }

    private void cells(Pen pen, GeneLens lens, Box rowOld, Box rowNew) {
        double turn = Easing.during(time, 0.45, 0.85);
        for (int gene = lens.genes().start(); gene < lens.genes().end(); gene++) {
            boolean played = gene < mutation.after().evaluation().genesUsed();
            double old = mutation.before().gene(gene);
            Ink before = mutation.inkBefore(gene);
            Box cell = lens.cell(gene, rowNew);
            art.cell(pen, lens.cell(gene, rowOld), old, before, gene < mutation.reachedBefore());
            if (mutation.changed(gene)) {
                double value = turn < 0.5 ? old : mutation.after().genome().gene(gene);
                pen.placed(
                        0,
                        cell.centreY(),
                        0,
                        1,
                        Math.max(0.05, Math.abs(2 * turn - 1)),
                        () -> art.cell(
                                pen,
                                Box.around(cell.centreX(), 0, cell.width(), cell.height()),
                                value,
                                turn < 0.5 ? before : Ink.MUTATION,
                                played));
            } else {
                art.cell(pen, cell, old, before, played);
            }
        }
    }

    /** Neighbours that changed together share one ring. */
    private void rings(Pen pen, GeneLens lens, Box rowOld, Box rowNew) {

        int start = lens.genes().start();
        for (int gene = start; gene <= lens.genes().end(); gene++) {
            if (gene == lens.genes().end() || !mutation.changed(gene)) {
                Box run = new Box(lens.edge(start), rowNew.y(), lens.edge(gene) - lens.edge(start), rowNew.height());
                if (gene > start) {
                    ring(pen, run.inset(1, 0), rowOld, time);
                }
                start = gene + 1;
            }
        }
    }

    /** Closes a ring on some cells of the new row, and points at them from the old one. */
    static void ring(Pen pen, Box cells, Box rowOld, double time) {
        double closing = Easing.during(time, 0.1, 0.45);
        double slack = 1 + 14 * (1 - closing);
        Color color = pen.color(Ink.MUTATION);
        pen.faded(closing, () -> {
            pen.outline(cells.inset(-slack, -slack), 5, color, 2.5);
            pen.arrow(cells.centreX(), rowOld.bottom() + 3, cells.centreX(), cells.y() - 5, color, 2);
        });
    }
}
