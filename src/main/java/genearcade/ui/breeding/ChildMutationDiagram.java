package genearcade.ui.breeding;

import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.trace.Birth;
import genearcade.ui.genome.MutationEvent;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.words.Words;
import java.util.List;

/** Mutation of a child, before it plays. */
record ChildMutationDiagram(DiagramData scenario) implements Diagram {

    @Override
    public String headline() {
        GeneChanges mutation = scenario.birth().mutation();
        return Words.say(
                !mutation.changesAnything()
                        ? "headline.mutate.none"
                        : mutation.expectedStrikes() < 20 && mutation.changes().size() == 1
                                ? "headline.mutate.one"
                                : "headline.mutate.some");
    }

    @Override
    public String caption() {
        List<Birth> births = scenario.position().trace().births();
        GeneChanges mutation = scenario.birth().mutation();
        long mutated = births.stream()
                .filter(birth -> birth.mutation().changesAnything())
                .count();
        return Words.sentences(
                mutation.equals(GeneChanges.SKIPPED)
                        ? Words.say("caption.mutate.skipped")
                        : Words.say(
                                "caption.mutate.child",
                                mutation.strikes(),
                                mutation.expectedStrikes(),
                                scenario.describe(mutation)),
                Words.say("caption.mutate.tally", mutated, births.size()));
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        scenario.art()
                .mutation(
                        pen,
                        DiagramFooter.under(
                                pen, box, scenario, row -> ChildrenStrip.paint(pen, row, scenario.position(), cue)),
                        MutationEvent.of(scenario.birth(), scenario.unmutated()),
                        cue.time());
    }
}
