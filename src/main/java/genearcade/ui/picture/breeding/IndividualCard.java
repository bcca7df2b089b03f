package genearcade.ui.picture.breeding;

import genearcade.evolution.population.Individual;
import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;

/** An individual on a small card, with as much about it as there is room for. */
record IndividualCard(Individual individual, Ink ink) {

    void paint(Pen pen, Box box, DiagramData diagramData) {
        pen.fill(box, 6, pen.tint(ink, 0.13));
        pen.outline(box, 6, pen.color(ink), ink == Ink.NEUTRAL ? 1 : 2.5);
        String fitness = diagramData.scores().brief(individual.fitness());
        String labelled = diagramData.scores().labelled(individual.fitness());
        String name = Words.individual(individual);
        if (diagramData.art().isPortrait() && box.height() >= 36 && box.width() >= 30) {
            withPortrait(pen, box.inset(3, 3), name, fitness, diagramData);
            return;
        }
        String line = name + " · " + labelled;
        if (box.height() < 40 && pen.width(line, TextStyle.SMALL_BOLD) + 24 < box.width()) {
            pen.text(line, box, Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
            return;
        }
        if (box.height() < 40 || box.width() < pen.width(name, TextStyle.SMALL) + 4) {
            pen.fitted(fitness, box, box.width() < 48 ? TextStyle.SMALL : TextStyle.BOLD, Ink.TEXT);
            return;
        }
        boolean roomy = box.height() >= 62;
        Box lines = box.inset(4, 4).withoutBottom(roomy ? 16 : 0).atMostTall(42);
        pen.text(name, lines.row(0, 2), Anchor.CENTRE, TextStyle.SMALL, Ink.TEXT);

        pen.fitted(
                pen.width(labelled, TextStyle.BOLD) + 12 < box.width() ? labelled : fitness,
                lines.row(1, 2).inset(-2, 0),
                TextStyle.BOLD,
                Ink.TEXT);
        if (roomy) {
            diagramData.art().thumbnail(pen, box.inset(8, 7).bottom(11), individual);
        }
    }

    /** The words go beside the picture or, where that leaves it larger, its fitness goes under it. */
    private void withPortrait(Pen pen, Box box, String name, String fitness, DiagramData diagramData) {
        Box words = box.right(Math.max(pen.width(name, TextStyle.SMALL), pen.width(fitness, TextStyle.BOLD)) + 8)
                .atMostTall(36);
        Box beside = box.withoutRight(words.width());
        Box above = box.withoutBottom(15);
        boolean sideways = beside.width() > 0 && BodyArt.lengthIn(beside) >= BodyArt.lengthIn(above);
        diagramData.art().thumbnail(pen, sideways ? beside : above, individual);
        if (sideways) {
            pen.text(name, words.row(0, 2), Anchor.CENTRE, TextStyle.SMALL, Ink.TEXT);
        }
        pen.fitted(fitness, sideways ? words.row(1, 2) : box.bottom(15), TextStyle.BOLD, Ink.TEXT);
    }
}
