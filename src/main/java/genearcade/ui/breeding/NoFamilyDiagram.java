package genearcade.ui.breeding;

import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.words.Words;

/** A generation in which chance skipped the crossover, and so no parents were chosen. */
record NoFamilyDiagram(DiagramData scenario) implements Diagram {

    @Override
    public String headline() {
        return Words.say(scenario.position().phase() == Phase.SELECT ? "headline.no-parents" : "headline.no-children");
    }

    @Override
    public String caption() {
        return Words.say(
                "caption.cross.no-family",
                ((Step.Crossed) scenario.position().trace().step(Phase.CROSS)).chance());
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        PopulationBars.labelled(
                pen,
                scenario.position().population(),
                box.atMostTall(80),
                scenario.position().finishedGeneration());
    }
}
