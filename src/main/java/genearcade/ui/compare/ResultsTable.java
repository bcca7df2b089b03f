package genearcade.ui.compare;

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
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.statistics.interval.Interval;

/** A row for each entrant, ending in a dot for each of its runs. A click on a dot opens that run. A narrow table leaves the dots out. */
record ResultsTable(ComparisonResults standings, ContenderLabels entrants, WorldLook look, Consumer<Trial> open) {
    private static final List<String> HEADS = List.of("measure", "solved", "games", "moved", "unseen");
    private static final List<Double> EDGES = List.of(0.205, 0.3, 0.465, 0.565, 0.66, 0.755);
    private static final List<Double> NARROW_EDGES = List.of(0.3, 0.44, 0.57, 0.72, 0.86, 1.0);
    /** Below this width it has no room for the intervals, and below the next none for the dots. */
    private static final double FULL_WIDTH = 730;

    private static final double WIDTH_WITH_DOTS = 570;

    void paint(Pen pen, Box whole) {
        boolean full = whole.width() >= FULL_WIDTH;
        boolean dotted = whole.width() >= WIDTH_WITH_DOTS;
        Box dots = full ? whole.between(0.775, 1) : whole.right(dotted ? 110 : 0);
        Box box = full ? whole : whole.withoutRight(dotted ? dots.width() + 10 : 0);
        List<Double> edges = full ? EDGES : NARROW_EDGES;
        Box head = box.top(31);
        for (int column = 0; column < HEADS.size(); column++) {
            heading(
                    pen,
                    head.between(edges.get(column), edges.get(column + 1)),
                    column == 1 && !full ? "solved-brief" : HEADS.get(column),
                    Anchor.RIGHT);
        }
        if (dotted) {
            heading(pen, dots.on(head), full ? "runs" : "runs-brief", Anchor.LEFT);
        }
        int rows = standings.samples().size();
        for (int i = 0; i < rows; i++) {
            Box row = box.withoutTop(head.height())
                    .top(Math.min(30.0 * rows, box.height() - head.height()))
                    .row(i, rows);
            pen.line(row.x(), row.y(), whole.right(), row.y(), pen.color(Ink.LINE), 1);
            pen.tag(entrants.number(i), row.x() + 9, row.centreY(), Anchor.CENTRE, entrants.ink(i));
            pen.text(entrants.name(i), row.withoutLeft(22), Anchor.LEFT, TextStyle.SMALL_BOLD, entrants.ink(i));
            ContenderResults sample = standings.samples().get(i);
            List<String> cells = sample.trials().isEmpty() ? List.of() : cells(sample, full);
            for (int column = 0; column < cells.size(); column++) {
                pen.text(
                        cells.get(column),
                        row.between(edges.get(column), edges.get(column + 1)),
                        Anchor.RIGHT,
                        TextStyle.SMALL,
                        Ink.TEXT);
            }
            if (dotted) {
                runs(pen, dots.on(row), sample, entrants.ink(i));
            }
        }
    }

    private static void heading(Pen pen, Box box, String name, Anchor anchor) {
        String[] lines = Words.say("compare.head." + name).split("\n", -1);
        IntStream.range(0, lines.length)
                .forEach(line ->
                        pen.text(lines[line], box.withoutBottom(1).row(line, 2), anchor, TextStyle.SMALL, Ink.MUTED));
    }

    private List<String> cells(ContenderResults sample, boolean withInterval) {
        World<?> world = standings.comparison().world();
        int runs = sample.trials().size();
        Interval rate = sample.solveRate();
        double games = sample.spread(Trial::solvedAfter).median();
        return List.of(
                look.briefMeasure(
                        world.measureOf(sample.spread(Trial::finalMerit).median())),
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

    private void runs(Pen pen, Box box, ContenderResults sample, Ink ink) {
        int seeds = standings.comparison().seeds();
        int across = Math.min(seeds, Math.max(box.width() < 140 ? 10 : 20, seeds / 2));
        int rows = (seeds + across - 1) / across;
        for (Trial trial : sample.trials()) {
            Box spot = box.row((trial.seed() - 1) / across, rows).column((trial.seed() - 1) % across, across, 0);
            double radius = Math.min(5, 0.42 * Math.min(spot.width(), spot.height()));
            pen.disc(spot.centreX(), spot.centreY(), radius, pen.color(ink));
            if (!trial.solved()) {
                pen.disc(spot.centreX(), spot.centreY(), radius - 1.1, pen.color(Ink.PAPER));
            }
            pen.onClick(spot, () -> open.accept(trial));
        }
    }
}
