package genearcade.ui.compare;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.MeasuredPairings;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.stage.WorldLook;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Worlds by encodings, from the measured results that ship with the lessons. The darker a cell, the more runs solved it. */
record OverviewGrid(
        MeasuredPairings pairings, Function<WorldKind, WorldLook> looks, BiConsumer<WorldKind, EncodingKind> open) {

    void paint(Pen pen, Box box) {
        List<WorldKind> worlds = List.of(WorldKind.values());
        List<EncodingKind> encodings = List.of(EncodingKind.values());
        Box grid = box.withoutLeft(84).withoutTop(18);
        for (int column = 0; column < encodings.size(); column++) {
            pen.text(
                    Words.name("option.encoding.", encodings.get(column)),
                    grid.on(box.top(16)).column(column, encodings.size(), 4),
                    Anchor.CENTRE,
                    TextStyle.SMALL_BOLD,
                    Ink.TEXT);
        }
        for (int row = 0; row < worlds.size(); row++) {
            WorldKind world = worlds.get(row);
            Box line = grid.row(row, worlds.size()).inset(0, 1);
            pen.text(Words.name("world.", world), box.on(line), Anchor.LEFT, TextStyle.SMALL_BOLD, Ink.TEXT);
            for (int column = 0; column < encodings.size(); column++) {
                EncodingKind encoding = encodings.get(column);
                Box cell = line.column(column, encodings.size(), 4);
                cell(
                        pen,
                        cell,
                        pairings.of(world, encoding),
                        looks.apply(world),
                        world.world().solvingIsRare());
                pen.onClick(cell, () -> open.accept(world, encoding));
            }
        }
    }

    private static void cell(Pen pen, Box box, MeasuredPairings.Cell cell, WorldLook look, boolean solvingIsRare) {
        pen.fill(box, 4, pen.tint(Ink.FOCUS, 0.04 + 0.26 * cell.solved() / Comparison.USUAL_SEEDS));
        // Where most runs reach the top of the measure, how soon they do says more.
        String result = solvingIsRare && cell.gamesToSolve() != null
                ? Words.say("overview.solved", cell.gamesToSolve())
                : look.measure(Objects.requireNonNullElse(cell.measure(), Double.NaN));
        String text = cell.beatsRandom() ? result : Words.say("overview.no-better", result);
        pen.text(text, box, Anchor.CENTRE, cell.beatsRandom() ? TextStyle.SMALL_BOLD : TextStyle.SMALL, Ink.TEXT);
    }
}
