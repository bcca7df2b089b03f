package genearcade.ui.chart;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.compare.ContenderResults;
import genearcade.experiment.compare.Trial;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.words.Words;
import genearcade.world.World;
import genearcade.world.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Every run of a comparison as a dot, with each contender's runs over those of its own random search. The axis is the games
 * that a run took to solve the level or, where that tells nothing, the measure that it reached.
 */
public record RunDots(
        ComparisonResults results,
        WorldLook look,
        IntFunction<Ink> inkOf,
        IntFunction<String> nameOf,
        Consumer<Trial> open) {
    private static final double LINE = Plot.LINE;
    private static final double RADIUS = 4;

    /** Where a trial stands from 0 to 1, or NaN if it is off the axis, and the ticks by their places. */
    private record Scale(ToDoubleFunction<Trial> place, Map<Double, String> ticks, String title, String offAxis) {}

    public void paint(Pen pen, Box whole) {
        Comparison comparison = results.comparison();
        int rows = comparison.contenders().size();
        Scale scale = byGames() ? games(whole) : measure();
        double names = 14
                + IntStream.range(0, results.samples().size())
                        .mapToDouble(i -> pen.width(nameOf.apply(i), TextStyle.SMALL_BOLD))
                        .max()
                        .orElseThrow();
        Box body = whole.withoutBottom(2 * LINE + 4).withoutLeft(names);
        body = body.bottom(Math.min(body.height(), 90.0 * rows));
        Box off = body.right(Math.max(86, pen.width(scale.offAxis, TextStyle.SMALL) + 8));
        Box plot = body.withoutRight(off.width() + 26);
        Box under = plot.below(3, LINE);
        scale.ticks.forEach((share, text) -> {
            pen.line(plot.across(share), plot.y(), plot.across(share), plot.bottom(), pen.tint(Ink.LINE, 0.7), 1);
            pen.text(text, plot.across(share), under.centreY(), Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        });
        pen.fill(off, 4, pen.color(Ink.PANEL));
        pen.text(scale.offAxis, off.on(under), Anchor.CENTRE, TextStyle.SMALL, Ink.MUTED);
        Box foot = whole.on(under.below(1, LINE));
        pen.aside(
                Words.say("dots.key"),
                foot,
                pen.text(
                        scale.title,
                        foot.withoutLeft(whole.narrow() ? 0 : names),
                        Anchor.LEFT,
                        TextStyle.SMALL_BOLD,
                        Ink.MUTED));
        for (int contender = 0; contender < rows; contender++) {
            Box row = whole.on(plot.row(contender, rows));
            pen.line(row.x(), row.bottom(), row.right(), row.bottom(), pen.color(Ink.LINE), 1);
            int[] entrants = IntStream.concat(IntStream.of(contender), comparison.baselineOf(contender).stream())
                    .toArray();
            for (int lane = 0; lane < entrants.length; lane++) {
                Box line = row.inset(0, row.height() > 36 ? 3 : 0).row(lane, 2);
                Ink ink = inkOf.apply(entrants[lane]);
                pen.text(
                        nameOf.apply(entrants[lane]),
                        line,
                        Anchor.LEFT,
                        lane == 0 ? TextStyle.SMALL_BOLD : TextStyle.SMALL,
                        ink);
                lane(
                        pen,
                        plot.on(line),
                        off.on(line).inset(5, 0),
                        results.samples().get(entrants[lane]),
                        scale,
                        lane == 0 ? ink : Ink.NEUTRAL);
            }
        }
    }

    private boolean byGames() {
        return results.comparison().world().solvingIsRare()
                && (!results.complete()
                        || results.samples().stream().anyMatch(sample -> sample.count(Trial::solved) > 0));
    }

    private Scale games(Box box) {
        long budget = results.comparison().budget();
        DoubleUnaryOperator share = games -> Math.log(games) / Math.log((double) Math.max(2, budget));
        return new Scale(
                trial -> trial.solved() ? share.applyAsDouble(trial.solvedAfter()) : Double.NaN,
                LongStream.concat(
                                LongStream.iterate(
                                        1, games -> (box.compact() ? 4 : 2) * games <= budget, games -> 10 * games),
                                LongStream.of(budget))
                        .boxed()
                        .collect(Collectors.toMap(
                                games -> share.applyAsDouble((double) games),
                                games -> Words.say("number.large", games),
                                (one, same) -> one,
                                TreeMap::new)),
                Words.say("dots.games"),
                Words.say("compare.unsolved"));
    }

    /** Better is to the left here too. */
    private Scale measure() {
        World<?> world = results.comparison().world();
        ToDoubleFunction<Trial> value = trial -> look.measureScale() * world.measureOf(trial.finalMerit());
        DoubleSummaryStatistics range = results.samples().stream()
                .flatMap(sample -> sample.trials().stream())
                .mapToDouble(value)
                .filter(Double::isFinite)
                .summaryStatistics();
        Axis axis = range.getCount() == 0 ? Axis.over(0, 1, 1) : Axis.over(range.getMin(), range.getMax(), 6);
        DoubleUnaryOperator share =
                measure -> world.merit(1) > world.merit(0) ? 1 - axis.share(measure) : axis.share(measure);
        return new Scale(
                trial -> Double.isFinite(trial.finalMerit())
                        ? share.applyAsDouble(value.applyAsDouble(trial))
                        : Double.NaN,
                axis.ticks().stream()
                        .filter(any -> range.getCount() > 0)
                        .collect(Collectors.toMap(
                                share::applyAsDouble,
                                tick -> Words.say("number.tick", tick),
                                (one, same) -> one,
                                TreeMap::new)),
                Words.say(
                        "dots.measure", look.measureName(), results.comparison().budget()),
                world.solvingIsRare() ? "" : Words.say("dots.no-lap"));
    }

    private void lane(Pen pen, Box line, Box off, ContenderResults sample, Scale scale, Ink ink) {
        List<Trial> missing = sample.trials().stream()
                .filter(trial -> Double.isNaN(scale.place.applyAsDouble(trial)))
                .toList();
        List<Point> placed = new ArrayList<>();
        for (Trial trial : sample.trials()) {
            int place = missing.indexOf(trial);
            Point at = place >= 0
                    ? new Point(
                            off.x()
                                    + RADIUS
                                    + place
                                            * Math.min(
                                                    2 * RADIUS + 1,
                                                    (off.width() - 2 * RADIUS) / Math.max(1, missing.size() - 1)),
                            off.centreY())
                    : clear(line, line.across(scale.place.applyAsDouble(trial)), placed);
            placed.add(at);
            pen.disc(at.x(), at.y(), RADIUS, pen.veil(ink, 0.8));
            if (place >= 0) {
                pen.disc(at.x(), at.y(), RADIUS - 1.3, pen.color(Ink.PAPER));
            }
            pen.onClick(Box.around(at.x(), at.y(), 14, 14), () -> open.accept(trial));
        }
        if (!sample.trials().isEmpty()) {
            double median = sample.spread(trial ->
                            missing.contains(trial) ? Double.POSITIVE_INFINITY : scale.place.applyAsDouble(trial))
                    .median();
            if (Double.isFinite(median)) {
                pen.line(
                        line.across(median),
                        line.y() + 1,
                        line.across(median),
                        line.bottom() - 1,
                        pen.color(Ink.TEXT),
                        2);
            }
        }
    }

    /** The height in the lane that is furthest from the dots already there, preferring its middle. */
    private static Point clear(Box line, double x, List<Point> placed) {
        double reach = Math.max(0, line.height() / 2 - RADIUS);
        return DoubleStream.of(0, -0.5, 0.5, -1, 1)
                .mapToObj(offset -> new Point(x, line.centreY() + offset * reach))
                .max(Comparator.comparingDouble(
                        at -> placed.stream().mapToDouble(at::distanceTo).reduce(2 * RADIUS, Math::min)))
                .orElseThrow();
    }
}
