package genearcade.ui.breeding;

import genearcade.evolution.population.Individual;
import genearcade.ui.genome.GeneRibbon;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.paint.Pen.Anchor;
import genearcade.ui.paint.TextStyle;
import genearcade.ui.story.Inspection;
import genearcade.ui.words.Words;
import java.util.function.IntPredicate;

/** A copy of a genome for the viewer to change, one gene at a time. */
record EditDiagram(DiagramData scenario, Inspection inspection) implements Diagram {

    @Override
    public String headline() {
        return Words.say("headline.edit");
    }

    @Override
    public String caption() {
        Individual original = inspection.individual();
        return inspection
                .edited()
                .map(edited -> Words.sentences(
                        Words.say(
                                "caption.edited",
                                Words.fitness(edited.fitness(), original.fitness()),
                                scenario.measure(edited),
                                Words.individual(original),
                                Words.fitness(original.fitness(), edited.fitness())),
                        scenario.stageReplay().departure().isPresent()
                                ? Words.say(
                                        "caption.edited.departs",
                                        scenario.stageReplay().departure().getAsInt())
                                : Words.say("caption.edited.same")))
                .orElseGet(() -> Words.say("caption.edit", Words.individual(original)));
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext cue) {
        Individual subject = inspection.subject();
        IntPredicate edited = gene ->
                subject.genome().gene(gene) != inspection.individual().genome().gene(gene);
        Box box = whole.atMostTall(130);
        new GeneRibbon(
                        scenario.art(),
                        subject,
                        Inspection.genesOf(subject),
                        inspection.gene(),
                        gene -> edited.test(gene) ? Ink.MUTATION : Ink.NEUTRAL)
                .paint(
                        pen,
                        box.withoutBottom(22),
                        gene -> cue.steer().accept(position -> position.inspecting(look -> look.at(gene))));
        if (!subject.evaluation().read(inspection.gene())) {
            pen.text(Words.say("diagram.never-played"), box.bottom(18), Anchor.LEFT, TextStyle.SMALL, Ink.MUTED);
        }
    }
}
