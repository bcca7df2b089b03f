package genearcade.ui.picture.chart;

import static genearcade.ui.picture.chart.Plot.LINE;

import genearcade.experiment.run.GenerationSummary;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Fitness;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;

/** How far each generation's fittest got, in the unit that the stage uses and up to the goal. A fitness in points says neither. */
public record ResultChart(ChartData chartData, WorldLook look, Fitness<?> fitness, IntConsumer goTo) {
    public void paint(Pen pen, Box whole) {
        // A narrow chart stands under the list that names it.
        double title = whole.narrow()
                ? 0
                : 8
                        + pen.text(
                                        Words.say("view.result"),
                                        whole.top(LINE),
                                        Anchor.LEFT,
                                        TextStyle.SMALL_BOLD,
                                        Ink.TEXT)
                                .width();
        Box unit = pen.text(
                look.measureName(), whole.top(LINE).withoutLeft(title), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        double goal = look.goal().orElseThrow();
        Axis axis = new Axis(0, goal, goal);
        Box inner = whole.withoutTop(LINE + 2)
                .withoutLeft(Plot.margin(pen, axis.ticks(), "number.tick"))
                .withoutRight(8);
        Plot plot = Plot.of(pen, inner, chartData, goTo);
        plot.grid(pen, axis, axis.ticks(), "number.tick");
        ToDoubleFunction<GenerationSummary> result = point -> point.measure() * look.measureScale();
        chartData.solvedAt().ifPresent(solved -> plot.solved(pen, solved));
        if (look.pointsForEach(fitness).isPresent()) {
            pen.aside(Words.say("chart.also-paid"), whole.top(LINE), unit);
        } else {
            chartData
                    .solvedAt()
                    .ifPresent(solved -> pen.aside(Words.say("chart.solved", solved), whole.top(LINE), unit));
        }
        chartData.faint().forEach(line -> pen.path(pen.veil(Ink.BEST, 0.35), 1.8, plot.trace(line, axis, result)));
        plot.line(pen, chartData.points(), axis, result, Ink.BEST, 2.5);
    }
}
