package genearcade.ui.picture.chart;

import static genearcade.ui.picture.chart.Plot.LINE;

import genearcade.experiment.run.GenerationSummary;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best fitness of each generation, over the median and the middle half. */
public record FitnessChart(ChartData chartData, @Nullable IntConsumer goTo) {

    /** With its own title, in the least room. */
    public void paintSmall(Pen pen, Box box) {
        if (!chartData.founders().isEmpty()) {
            new FoundersChart(chartData).paint(pen, box);
            return;
        }
        pen.text(chartData.scores().name(), box.top(LINE), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        Axis axis = Axis.over(lowest(GenerationSummary::median), highest(GenerationSummary::best), 4);
        lines(pen, plot(pen, box.withoutTop(LINE), axis, List.of(axis.ticks().get(0), axis.max())), axis);
    }

    public void paint(Pen pen, Box whole) {
        if (!chartData.founders().isEmpty()) {
            new FoundersChart(chartData).paint(pen, whole);
            return;
        }
        // A narrow chart stands under the list that names it, and has its key on a line of its own.
        Box key = whole.narrow() ? whole.bottom(LINE) : whole.top(LINE);
        Box box = whole.withoutTop(LINE + 2).withoutBottom(whole.narrow() ? LINE + 2 : 0);
        double title = whole.narrow()
                ? 0
                : 8
                        + pen.text(
                                        Words.say("view.fitness"),
                                        whole.top(LINE),
                                        Anchor.LEFT,
                                        TextStyle.SMALL_BOLD,
                                        Ink.TEXT)
                                .width();
        Box unit =
                pen.text(chartData.unit(), whole.top(LINE).withoutLeft(title), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        double milestone = chartData.milestone() > 0 ? chartData.milestone() : lowest(GenerationSummary::best);
        Axis axis = Axis.over(
                Math.min(milestone, Math.min(lowest(GenerationSummary::lower), lowest(GenerationSummary::median))),
                Math.max(milestone, highest(GenerationSummary::best)),
                (int) Easing.clamp(box.height() / 40, 2, 6));
        Plot plot = plot(pen, box, axis, chartData.ticks(axis));

        List<GenerationSummary> backward = new ArrayList<>(chartData.points());
        Collections.reverse(backward);
        pen.polygon(
                pen.veil(Ink.NEUTRAL, 0.28),
                Stream.of(
                                plot.trace(chartData.points(), axis, GenerationSummary::upper),
                                plot.trace(backward, axis, GenerationSummary::lower))
                        .flatMapToDouble(Arrays::stream)
                        .toArray());
        String note = chartData.solvedAt().isPresent()
                ? Words.say("chart.solved", chartData.solvedAt().getAsInt())
                : Words.say("chart.band");
        if (chartData.milestone() > 0) {
            plot.milestone(pen, axis, milestone);
            note = Words.say("chart.milestone", milestone);
        }
        pen.aside(note, key, whole.narrow() ? key.withoutLeft(-8).left(0) : unit);
        lines(pen, plot, axis);
    }

    /** The fittest individual's fitness and its measure on two scales, to show where they part ways. */
    public void paintWithMeasure(Pen pen, Box whole, WorldLook look) {
        if (!chartData.founders().isEmpty()) {
            new FoundersChart(chartData).paint(pen, whole);
            return;
        }
        List<GenerationSummary> measured = chartData.points().stream()
                .filter(point -> !Double.isNaN(point.measure()))
                .toList();
        ToDoubleFunction<GenerationSummary> measure = point -> point.measure() * look.measureScale();
        DoubleSummaryStatistics range = measured.stream().mapToDouble(measure).summaryStatistics();
        int steps = Math.max(2, (int) ((whole.height() - LINE) / 34));
        Axis left = Axis.over(
                Math.min(0, lowest(GenerationSummary::best)),
                Math.max(chartData.milestone(), highest(GenerationSummary::best)),
                steps);
        // From nothing to the goal, or a small gain would fill the chart.
        Axis right = look.goal().isPresent()
                ? new Axis(0, look.goal().getAsDouble(), look.goal().getAsDouble())
                : measured.isEmpty() ? Axis.over(0, 1, 1) : Axis.over(range.getMin(), range.getMax(), steps);
        pen.text(Words.say("chart.best-fitness"), whole.top(LINE), Anchor.LEFT, TextStyle.SMALL_BOLD, Ink.BEST);
        pen.text(
                Words.say("chart.its-measure", look.measureName()),
                whole.narrow() ? whole.top(LINE).below(1, LINE) : whole.top(LINE),
                Anchor.RIGHT,
                TextStyle.SMALL_BOLD,
                Ink.FOCUS);
        Box inner = whole.withoutTop(whole.narrow() ? 2 * LINE + 2 : LINE)
                .withoutLeft(Plot.margin(pen, left.ticks(), "number.tick"))
                .withoutRight(Plot.margin(pen, right.ticks(), "number.tick"));
        Plot plot = Plot.of(pen, inner, chartData, goTo);
        plot.grid(pen, left, left.ticks(), "number.tick");
        right.ticks()
                .forEach(tick -> pen.text(
                        Words.say("number.tick", tick),
                        inner.right() + 5,
                        plot.y(right, tick),
                        Anchor.LEFT,
                        TextStyle.SMALL,
                        Ink.FOCUS));
        if (chartData.milestone() > 0) {
            double y = plot.milestone(pen, left, chartData.milestone());
            if (!whole.narrow()) {
                pen.text(
                        Words.say("chart.milestone", chartData.milestone()),
                        inner.x() + 4,
                        y + 9,
                        Anchor.LEFT,
                        TextStyle.SMALL,
                        Ink.MUTED);
            }
        }
        plot.line(pen, chartData.points(), left, GenerationSummary::best, Ink.BEST, 2.5);
        if (!measured.isEmpty()) {
            pen.dashed(3, () -> plot.line(pen, measured, right, measure, Ink.FOCUS, 2));
        }
    }

    private Plot plot(Pen pen, Box box, Axis axis, List<Double> ticks) {
        Box inner = box.withoutLeft(Plot.margin(pen, ticks, chartData::tick))
                .withoutRight(pen.width(Words.say("chart.median"), TextStyle.SMALL_BOLD) + 8);
        Plot plot = Plot.of(pen, inner, chartData, goTo);
        plot.grid(pen, axis, ticks, chartData::tick);
        return plot;
    }

    private void lines(Pen pen, Plot plot, Axis axis) {
        Box box = plot.box();
        chartData.solvedAt().ifPresent(solved -> plot.solved(pen, solved));
        chartData
                .faint()
                .forEach(line ->
                        pen.path(pen.veil(Ink.BEST, 0.35), 1.8, plot.trace(line, axis, GenerationSummary::best)));
        plot.line(pen, chartData.points(), axis, GenerationSummary::median, Ink.MUTED, 1.8);
        plot.line(pen, chartData.points(), axis, GenerationSummary::best, Ink.BEST, 2.5);
        GenerationSummary latest = chartData.latest();
        double bestY = Math.min(plot.y(axis, latest.best()), box.bottom() - LINE - 3);
        double medianY = Easing.clamp(plot.y(axis, latest.median()), bestY + LINE, box.bottom() - 3);
        pen.text(
                Words.say("chart.best"),
                plot.x(latest.generation()) + 7,
                bestY,
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.BEST);
        pen.text(
                Words.say("chart.median"),
                plot.x(latest.generation()) + 7,
                medianY,
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.MUTED);
    }

    /** Where too few have a score for that figure, the best stands in. */
    private double lowest(ToDoubleFunction<GenerationSummary> value) {
        return everyPoint()
                .flatMapToDouble(point -> DoubleStream.of(value.applyAsDouble(point), point.best()))
                .filter(Double::isFinite)
                .min()
                .orElse(0);
    }

    private double highest(ToDoubleFunction<GenerationSummary> value) {
        return everyPoint().mapToDouble(value).filter(Double::isFinite).max().orElse(0);
    }

    private Stream<GenerationSummary> everyPoint() {
        return Stream.concat(
                chartData.points().stream(), chartData.faint().stream().flatMap(List::stream));
    }
}
