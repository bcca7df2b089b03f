package genearcade.ui.breeding;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.genome.GenomeArt;
import genearcade.ui.playback.StepViewData;
import genearcade.ui.stage.StageReplay;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import java.util.List;

/** All that a diagram is made from. */
record DiagramData(StepViewData moment, GenomeArt art) {

    ViewState position() {
        return moment.position();
    }

    StageReplay<?, ?> stageReplay() {
        return moment.stageReplay();
    }

    Birth birth() {
        return position().birth().orElseThrow();
    }

    /** The world's measure of an individual's game, such as "5 of 33 blocks". */
    String measure(Individual individual) {
        return stageReplay().look().measure(individual.evaluation());
    }

    String describe(GeneChanges mutation) {
        List<GeneChange> changes = mutation.changes();
        return changes.size() == 1 ? art.describe(changes.get(0)) : Words.say("change.many", changes.size());
    }

    /** The child as crossover left it. The run never played it, but the stage has. */
    Individual unmutated() {
        Genome crossed = birth().unmutated();
        return stageReplay().cast().subjects().stream()
                .map(StageCast.Subject::individual)
                .filter(subject ->
                        subject.id() == birth().child().id() && subject.genome().equals(crossed))
                .findFirst()
                .orElse(birth().child());
    }
}
