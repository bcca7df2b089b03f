package genearcade.ui.picture.chart;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.Trial;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Every run of a comparison as a dot, with each contender's runs over those of its own random search. */
public record RunDots(
        ComparisonResults results,
        WorldLook look,
        IntFunction<Ink> inkOf,
        IntFunction<String> nameOf,
        Consumer<Trial> open) {
    private static final double TALLEST_ROW = 220;

    public void paint(Pen pen, Box whole) {
        Comparison comparison = results.comparison();
        List<List<Integer>> groups = comparison.groups();
        int rows = groups.size();
        RunScale scale = RunScale.of(results, look);
        double names = 14
                + IntStream.range(0, results.samples().size())
                        .mapToDouble(i ->
                                pen.width(pen.shortened(nameOf.apply(i), 0.3 * whole.width()), TextStyle.SMALL_BOLD))
                        .max()
                        .orElseThrow();
        Box body = whole.withoutBottom(DotPlot.FOOT).withoutLeft(names);
        body = body.top(Math.min(body.height(), TALLEST_ROW * rows));
        double radius = body.height() / rows > 130 && whole.width() > 800 ? 6 : 4;
        DotPlot dots = DotPlot.paint(pen, whole, body, 21.5 * radius, scale, radius, open);
        for (int group = 0; group < rows; group++) {
            Box row = whole.on(body.row(group, rows));
            pen.line(row.x(), row.bottom(), row.right(), row.bottom(), pen.color(Ink.LINE), 1);
            int[] entrants =
                    groups.get(group).stream().mapToInt(Integer::intValue).toArray();
            for (int lane = 0; lane < entrants.length; lane++) {
                Box line = row.inset(
                                0,
                                entrants.length == 1 ? Math.max(0, row.height() - 44) / 2 : row.height() > 36 ? 3 : 0)
                        .row(lane, entrants.length);
                Ink ink = inkOf.apply(entrants[lane]);
                pen.text(
                        pen.shortened(nameOf.apply(entrants[lane]), 0.3 * whole.width()),
                        line,
                        Anchor.LEFT,
                        lane == 0 ? TextStyle.SMALL_BOLD : TextStyle.SMALL,
                        ink);
                dots.lane(line, results.samples().get(entrants[lane]), lane == 0 ? ink : Ink.NEUTRAL);
            }
        }
    }
}
