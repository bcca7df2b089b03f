package genearcade.ui.picture.chart;

import genearcade.evolution.population.Evaluation;
import genearcade.experiment.run.GenerationSummary;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The room inside a chart's axes, with generations along the bottom. */
record Plot(Box box, Axis generations) {
    static final double LINE = 15;

    /** Draws the generation axis with a mark at each interference. A click is told to {@code goTo}, if there is one. */
    static Plot of(Pen pen, Box box, ChartData chartData, @Nullable IntConsumer goTo) {
        int last = (int) Axis.over(0, Math.max(5, chartData.reach()), 10).max();
        Plot plot = new Plot(box.withoutTop(8).withoutBottom(LINE + 4), new Axis(1, last, 1));
        Box under = plot.box.below(4, LINE);
        pen.text(Words.say("number.large", 1), under, Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        Box end = pen.text(Words.say("number.large", last), under, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
        pen.text(
                Words.say("chart.generation"),
                under.withoutRight(end.width() - 8),
                Anchor.CENTRE,
                TextStyle.SMALL,
                Ink.MUTED);
        for (int changed : chartData.changes()) {
            double x = plot.x(changed - 1);
            double y = plot.box.bottom();
            pen.polygon(pen.color(Ink.FOCUS), x, y - 5, x - 4, y + 3, x + 4, y + 3);
        }
        if (goTo != null) {
            pen.onPoint(
                    plot.box,
                    false,
                    across -> goTo.accept(Math.min(chartData.known(), (int) Math.round(1 + across * (last - 1)))));
        }
        return plot;
    }

    /** The width that the labels of these ticks need. */
    static double margin(Pen pen, List<Double> ticks, String format) {
        return margin(pen, ticks, tick -> label(format, tick));
    }

    static double margin(Pen pen, List<Double> ticks, DoubleFunction<String> label) {
        return 6
                + ticks.stream()
                        .mapToDouble(tick -> pen.width(label.apply(tick), TextStyle.SMALL))
                        .max()
                        .orElse(0);
    }

    static String label(String format, double tick) {
        return Words.say(Math.abs(tick) >= Words.HUGE ? "number.huge" : format, tick);
    }

    double x(double generation) {
        return box.across(generations.share(generation));
    }

    /** What has no score lies on the floor. */
    double y(Axis axis, double value) {
        return box.bottom() - (value == Evaluation.NO_SCORE ? 0 : box.height() * axis.share(value));
    }

    void grid(Pen pen, Axis axis, List<Double> ticks, String format) {
        grid(pen, axis, ticks, tick -> label(format, tick));
    }

    void grid(Pen pen, Axis axis, List<Double> ticks, DoubleFunction<String> label) {
        for (double tick : ticks) {
            double y = y(axis, tick);
            pen.line(box.x(), y, box.right(), y, pen.tint(Ink.LINE, tick == ticks.get(0) ? 1 : 0.5), 1);
            pen.text(label.apply(tick), box.x() - 5, y, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);
        }
    }

    /** The red line at the fitness that an article set as its goal. Returns where it is. */
    double milestone(Pen pen, Axis axis, double fitness) {
        double y = y(axis, fitness);
        pen.line(box.x(), y, box.right(), y, pen.color(Ink.DANGER), 1);
        return y;
    }

    /** The dotted line at the generation of the first solve. */
    void solved(Pen pen, int generation) {
        pen.dashed(2, () -> pen.line(x(generation), box.y(), x(generation), box.bottom(), pen.color(Ink.BEST), 1.5));
    }

    /** As x, y, x, y and so on. */
    double[] trace(List<GenerationSummary> points, Axis axis, ToDoubleFunction<GenerationSummary> value) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(x(point.generation()), y(axis, value.applyAsDouble(point))))
                .toArray();
    }

    /** A line with a dot on its latest point. */
    void line(
            Pen pen,
            List<GenerationSummary> points,
            Axis axis,
            ToDoubleFunction<GenerationSummary> value,
            Ink ink,
            double width) {
        double[] trace = trace(points, axis, value);
        pen.path(pen.color(ink), width, trace);
        pen.disc(trace[trace.length - 2], trace[trace.length - 1], width + 1, pen.color(ink));
    }
}
