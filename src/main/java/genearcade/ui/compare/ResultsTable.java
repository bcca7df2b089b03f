package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.interval.Interval;

/** A row of figures for each contender and, where there is room, one for its random search. */
record ResultsTable(ComparisonResults results, ContenderLabels labels, WorldLook look) {
    private static final List<String> HEADS = List.of(
            "compare.head.measure",
            "compare.head.solved",
            "compare.head.games",
            "compare.head.moved",
            "compare.head.unseen");
    private static final List<Double> EDGES = List.of(0.22, 0.35, 0.58, 0.72, 0.86, 1.0);
    private static final List<Double> NARROW_EDGES = List.of(0.3, 0.44, 0.57, 0.72, 0.86, 1.0);

    /** Below this width it has no room for the intervals. */
    private static final double FULL_WIDTH = 660;

    void paint(Pen pen, Box whole) {
        Box box = whole.left(Math.min(whole.width(), 1_000));
        boolean full = box.width() >= FULL_WIDTH;
        List<Double> edges = full ? EDGES : NARROW_EDGES;
        Box head = box.top(31);
        for (int column = 0; column < HEADS.size(); column++) {
            heading(
                    pen,
                    head.between(edges.get(column), edges.get(column + 1)),
                    column == 1 && !full ? "compare.head.solved-brief" : HEADS.get(column));
        }
        Comparison comparison = results.comparison();
        int[] rows = comparison.groups().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        for (int i = 0; i < rows.length; i++) {
            Box row = box.withoutTop(head.height())
                    .top(Math.min(28.0 * rows.length, box.height() - head.height()))
                    .row(i, rows.length);
            boolean baseline = labels.isBaseline(rows[i]);
            if (!baseline || !comparison.recorded().isEmpty()) {
                pen.line(row.x(), row.y(), row.right(), row.y(), pen.color(Ink.LINE), 1);
            }
            pen.text(
                    pen.shortened(labels.numberedName(rows[i]), 0.92 * edges.get(0) * row.width() + 20),
                    row,
                    Anchor.LEFT,
                    baseline ? TextStyle.SMALL : TextStyle.SMALL_BOLD,
                    labels.ink(rows[i]));
            ContenderResults sample = results.samples().get(rows[i]);
            List<String> cells = sample.trials().isEmpty() ? List.of() : cells(sample, full);
            for (int column = 0; column < cells.size(); column++) {
                pen.text(
                        cells.get(column),
                        row.between(edges.get(column), edges.get(column + 1)),
                        Anchor.RIGHT,
                        TextStyle.SMALL,
                        baseline ? Ink.MUTED : Ink.TEXT);
            }
        }
    }

    private static void heading(Pen pen, Box box, String key) {
        String[] lines = Words.say(key).split("\n", -1);
        IntStream.range(0, lines.length)
                .forEach(line -> pen.text(
                        lines[line], box.withoutBottom(1).row(line, 2), Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED));
    }

    private List<String> cells(ContenderResults sample, boolean withInterval) {
        World<?> world = results.comparison().world();
        int runs = sample.trials().size();
        Interval rate = sample.solveRate();
        double games = sample.spread(Trial::solvedAfter).median();
        return List.of(
                look.briefMeasure(world.objective()
                        .measureOf(sample.spread(Trial::finalMerit).median())),
                Words.say(
                        withInterval ? "compare.solved" : "compare.count",
                        sample.count(Trial::solved),
                        runs,
                        100 * Math.max(0, rate.getLowerBound()),
                        rate.getUpperBound()),
                Double.isFinite(games) ? Words.say("number.large", games) : Words.say("compare.unsolved"),
                Words.say("compare.count", sample.count(Trial::solvesMovedStart), runs),
                Words.say("compare.count", sample.count(Trial::solvesUnseen), runs));
    }
}
