package genearcade.ui.picture.chart;

import genearcade.experiment.recorded.RecordSummary;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Objective;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One record's games as dots in the order in which they were played, under a line for the best so far. */
public record RecordChart(RecordSummary summary, WorldLook look, Ink ink) {

    /** With nothing drawn of the games after so many. */
    public void paint(Pen pen, Box whole, long upTo) {
        double highest = highest();
        DoubleSummaryStatistics range = Stream.concat(summary.spread().stream(), summary.rises().stream())
                .mapToDouble(this::value)
                .filter(value -> value <= highest)
                .summaryStatistics();
        Axis axis = range.getCount() == 0
                ? Axis.over(0, 1, 1)
                : Axis.over(range.getMin(), range.getMax(), Math.max(2, (int) (whole.height() / 60)));
        List<Double> ticks = range.getCount() == 0 ? List.of() : axis.ticks();
        pen.text(
                pen.shortened(look.measureName(), whole.width()),
                whole.top(Plot.LINE),
                Pen.Anchor.LEFT,
                TextStyle.SMALL,
                Ink.MUTED);
        long games = summary.run().games();
        Plot plot = new Plot(
                whole.withoutTop(Plot.LINE + 10)
                        .withoutBottom(3 * Plot.LINE + 8)
                        .withoutLeft(Math.max(12, Plot.margin(pen, ticks, "number.tick")))
                        .withoutRight(6),
                new Axis(0, (double) games, 1));
        plot.grid(pen, axis, ticks, "number.tick");
        Box under = plot.box().below(4, Plot.LINE);
        pen.text(Words.say("number.large", 0), under, Pen.Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        pen.text(Words.say("number.large", games), under, Pen.Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
        pen.text(Words.say("record.chart.x"), under, Pen.Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        Box key = whole.on(under.below(3, Plot.LINE));
        pen.text(
                Words.say(
                        Double.isFinite(highest)
                                ? "record.chart.quick"
                                : summary.spread().size() < summary.run().length()
                                        ? "record.chart.some"
                                        : "record.chart.all"),
                key,
                Pen.Anchor.LEFT,
                TextStyle.SMALL,
                ink);
        pen.text(
                Words.say("record.chart.best"),
                key.below(1, Plot.LINE),
                Pen.Anchor.LEFT,
                TextStyle.SMALL,
                Ink.BEST_TEXT);
        if (range.getCount() == 0) {
            pen.text(Words.say("dots.no-lap"), plot.box(), Pen.Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        }
        double dot = summary.spread().size() > 300 ? 3 : 6;
        summary.spread().stream()
                .filter(game -> game.games() <= upTo && value(game) <= highest)
                .forEach(game -> pen.fill(
                        Box.around(plot.x((double) game.games()), plot.y(axis, value(game)), dot, dot),
                        dot,
                        pen.veil(ink, 0.55)));
        List<RecordSummary.Played> rises = summary.rises().stream()
                .filter(rise -> rise.games() <= upTo && value(rise) <= highest)
                .toList();
        if (!rises.isEmpty()) {
            pen.path(
                    pen.color(Ink.BEST),
                    2.5,
                    IntStream.range(0, rises.size())
                            .boxed()
                            .flatMapToDouble(i -> {
                                double y = plot.y(axis, value(rises.get(i)));
                                return DoubleStream.of(
                                        plot.x((double) rises.get(i).games()),
                                        y,
                                        plot.x((double)
                                                (i + 1 < rises.size()
                                                        ? rises.get(i + 1).games()
                                                        : upTo)),
                                        y);
                            })
                            .toArray());
            pen.disc(plot.x((double) upTo), plot.y(axis, value(rises.get(rises.size() - 1))), 4, pen.color(Ink.BEST));
        }
    }

    /** A few laps of minutes would flatten all the others, so times go up to twice the best. */
    private double highest() {
        return summary.run().setup().world().objective().unit() == Objective.Unit.SECONDS
                        && !summary.rises().isEmpty()
                ? 2 * value(summary.rises().get(summary.rises().size() - 1))
                : Double.POSITIVE_INFINITY;
    }

    private double value(RecordSummary.Played game) {
        return look.measureScale() * game.measure();
    }
}
