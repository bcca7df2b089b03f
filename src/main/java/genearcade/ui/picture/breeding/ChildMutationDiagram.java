package genearcade.ui.picture.breeding;

import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.genome.MutationEvent;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.List;

/** Mutation of a child, before it plays. */
record ChildMutationDiagram(DiagramData diagramData) implements Diagram {

    @Override
    public String headline() {
        return diagramData.birth().mutation().changesAnything()
                ? MutationEffect.headline(diagramData.stageReplay())
                : Words.say("headline.mutate.none");
    }

    @Override
    public String caption() {
        List<Birth> births = diagramData.viewState().trace().births();
        GeneChanges mutation = diagramData.birth().mutation();
        long mutated = births.stream()
                .filter(birth -> birth.mutation().changesAnything())
                .count();
        if (!mutation.changesAnything()) {
            return Words.sentences(
                    Words.say(
                            "caption.mutate.same",
                            diagramData.shortResult(
                                    diagramData.birth().child(),
                                    diagramData.birth().child().fitness())),
                    Words.say("caption.mutate.tally", mutated, births.size()));
        }
        return Words.sentences(
                MutationEffect.caption(diagramData),
                Words.say(
                        "caption.mutate.child",
                        mutation.strikes(),
                        mutation.expectedStrikes(),
                        diagramData.describe(mutation)));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        diagramData
                .art()
                .mutation(
                        pen,
                        DiagramFooter.under(
                                pen,
                                box,
                                diagramData,
                                row -> ChildrenStrip.paint(pen, row, diagramData.viewState(), drawContext)),
                        MutationEvent.of(diagramData.birth(), diagramData.unmutated()),
                        drawContext.time());
    }
}
