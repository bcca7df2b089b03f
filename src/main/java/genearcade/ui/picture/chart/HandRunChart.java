package genearcade.ui.picture.chart;

import genearcade.experiment.hand.HandRun;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The best car so far, game by game: of a run bred by hand, and of the algorithm's at the same number of games. */
public record HandRunChart(HandRun run, int games) {
    private static final int FEWEST_GAMES = 3 * HandRun.CARS;

    public void paint(Pen pen, Box box) {
        List<Double> yours = run.yours().bestSoFar(games);
        List<Double> algorithm = run.algorithm().bestSoFar(games);
        key(pen, box.top(22), "hand.you", Ink.FOCUS, 0, yours.get(games - 1));
        key(pen, box.top(22).below(0, 22), "hand.algorithm", Ink.TEXT, 3, algorithm.get(games - 1));
        pen.text(
                Words.say("hand.chart.best"),
                box.withoutTop(50).top(Plot.LINE),
                Anchor.LEFT,
                TextStyle.SMALL,
                Ink.MUTED);

        Axis share = new Axis(0, 100, 50);
        DoubleFunction<String> percent = value -> Words.say("number.percent", value / 100);
        int last = Math.max(FEWEST_GAMES, HandRun.CARS * (games / HandRun.CARS + 1));
        Plot plot = new Plot(
                box.withoutTop(60 + Plot.LINE)
                        .withoutBottom(Plot.LINE + 6)
                        .withoutLeft(Plot.margin(pen, share.ticks(), percent))
                        .withoutRight(5),
                new Axis(1, last, 1));
        plot.grid(pen, share, share.ticks(), percent);
        Box under = plot.box().below(6, Plot.LINE);
        pen.text(Words.say("number.large", 1), under, Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        pen.text(Words.say("hand.chart.games"), under, Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        pen.text(Words.say("number.large", last), under, Anchor.RIGHT, TextStyle.SMALL, Ink.MUTED);

        // Yours is the wider, so that both show where they are level.
        pen.path(pen.tint(Ink.FOCUS, 0.75), 5, steps(plot, share, yours));
        pen.disc(plot.x(games), plot.y(share, yours.get(games - 1)), 5.5, pen.color(Ink.FOCUS));
        pen.dashed(3, () -> pen.path(pen.color(Ink.TEXT), 1.6, steps(plot, share, algorithm)));
        pen.disc(plot.x(games), plot.y(share, algorithm.get(games - 1)), 3, pen.color(Ink.TEXT));
    }

    private void key(Pen pen, Box row, String name, Ink ink, double dash, double best) {
        pen.dashed(
                dash,
                () -> pen.line(
                        row.x() + 3, row.centreY(), row.x() + 19, row.centreY(), pen.color(ink), dash == 0 ? 5 : 1.6));
        pen.text(Words.say(name), row.withoutLeft(27), Anchor.LEFT, TextStyle.BOLD, ink);
        pen.text(Scores.of(run.setup()).brief(best), row, Anchor.RIGHT, TextStyle.LARGE, ink);
    }

    /** A record stands until the game that breaks it. */
    private static double[] steps(Plot plot, Axis share, List<Double> best) {
        return IntStream.range(0, best.size())
                .boxed()
                .flatMapToDouble(game -> DoubleStream.of(
                        plot.x(game + 1),
                        plot.y(share, best.get(Math.max(0, game - 1))),
                        plot.x(game + 1),
                        plot.y(share, best.get(game))))
                .toArray();
    }
}
