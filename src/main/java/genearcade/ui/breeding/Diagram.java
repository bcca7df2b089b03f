package genearcade.ui.breeding;

import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Step;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Pen;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.world.Niches;
import java.util.Optional;

/** The picture of one step, and the words for it. */
public interface Diagram {

    static Diagram of(StepViewData moment) {
        return of(moment, GenomeArt.of(moment.stageReplay()));
    }

    static Diagram of(StepViewData moment, GenomeArt art) {
        DiagramData scenario = new DiagramData(moment, art);
        ViewState position = moment.position();
        Optional<Niches<?>> niches = position.run().setup().niches();
        boolean onMap = position.inspection()
                .map(look -> look.view() == Inspection.View.GAME)
                .orElse(position.phase() != Phase.CROSS && position.phase() != Phase.MUTATE);
        if (niches.isPresent() && onMap) {
            return new NicheDiagram(scenario, niches.get());
        }
        return position.inspection()
                .map(inspection -> of(scenario, inspection))
                .orElseGet(() -> of(scenario, moment.position().step()));
    }

    private static Diagram of(DiagramData scenario, Inspection inspection) {
        return switch (inspection.view()) {
            case GAME -> new PlayDiagram(scenario);
            case PARENTS ->
                new ParentsDiagram(
                        scenario,
                        inspection.descent(),
                        new VerdictTally(scenario.moment().verdicts()));
            case MUTANTS, CHILDREN -> new NeighbourhoodDiagram(scenario.stageReplay(), scenario.art());
            case UNSEEN, TRAINING ->
                new WallDiagram(scenario, inspection, scenario.moment().wall().orElseThrow());
            case TREE -> new TreeDiagram(scenario.moment().pedigree().orElseThrow());
            case ORIGIN -> GeneOriginDiagram.of(scenario, inspection);
            case EDIT -> new EditDiagram(scenario, inspection);
        };
    }

    private static Diagram of(DiagramData scenario, Step step) {
        return switch (step.phase()) {
            case KEEP -> new KeepDiagram(scenario, (Step.Kept) step);
            case SELECT -> step.births().isEmpty() ? new NoFamilyDiagram(scenario) : new SelectDiagram(scenario);
            case WINDOW -> new WindowDiagram(scenario, ((Step.WindowMoved) step).window());
            case CROSS ->
                step.births().isEmpty()
                        ? new NoFamilyDiagram(scenario)
                        : new CrossDiagram(scenario, (Step.Crossed) step);
            case EVALUATE -> new ContestDiagram(scenario, ((Step.FamilyEvaluated) step).contest(), false);
            case REPLACE -> new ContestDiagram(scenario, ((Step.Replaced) step).contest(), true);
            case MUTATE ->
                step instanceof Step.MembersMutated members
                        ? new MemberMutationDiagram(scenario, members)
                        : new ChildMutationDiagram(scenario);
            case PLAY -> new PlayDiagram(scenario);
        };
    }

    /** What happened and to whom, in a few plain words. */
    String headline();

    /** The figures behind the headline. */
    String caption();

    default String description() {
        return Words.sentences(headline(), caption());
    }

    void paint(Pen pen, Box box, DiagramDrawContext cue);
}
