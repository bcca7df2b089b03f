package genearcade.ui.picture.breeding;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Phase;
import genearcade.ui.picture.StepViewData;
import genearcade.ui.picture.genome.GenomeArt;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.OptionalDouble;

/** All that a diagram is made from. */
record DiagramData(StepViewData stepData, GenomeArt art) {

    ViewState viewState() {
        return stepData.viewState();
    }

    StageReplay<?, ?> stageReplay() {
        return stepData.stageReplay();
    }

    Scores scores() {
        return stageReplay().scores();
    }

    /** An individual's fitness and what its game came to, which are said once where they are one thing. */
    String result(Individual individual) {
        return result(individual, individual.fitness());
    }

    /** With enough decimals to tell it from the fitness {@code beside} it. */
    String result(Individual individual, double beside) {
        return !scores().inPoints() || pointsForEach().isPresent()
                ? fitness(individual, beside)
                : Words.say("score.and-measure", fitness(individual, beside), measure(individual));
    }

    /** As {@link #result}, without the parts of the fitness, for a sentence that has several. */
    String shortResult(Individual individual, double beside) {
        String fitness = scores().labelled(individual.fitness(), beside);
        return scores().inPoints() ? Words.say("score.and-measure", fitness, measure(individual)) : fitness;
    }

    /** A child's result, and its parents' fitness. */
    String besideParents(Birth birth) {
        double child = birth.child().fitness();
        double a = birth.parents().a().fitness();
        double b = birth.parents().b().fitness();
        return Words.say(
                viewState().phases().contains(Phase.CROSS) ? "caption.child.result" : "caption.child.result.one-parent",
                shortResult(
                        birth.child(), b == child || (a != child && Math.abs(a - child) < Math.abs(b - child)) ? a : b),
                scores().brief(a, child),
                scores().brief(b, child));
    }

    /** Breakout's is split in two where most of it is not for blocks, or a few blocks would seem to be near the target. */
    String fitness(Individual individual, double beside) {
        String fitness = scores().labelled(individual.fitness(), beside);
        if (pointsForEach().isEmpty()) {
            return fitness;
        }
        double forBlocks =
                pointsForEach().getAsDouble() * individual.evaluation().measure();
        return Words.say("score.parts", fitness, forBlocks, measure(individual), individual.fitness() - forBlocks);
    }

    private OptionalDouble pointsForEach() {
        return stageReplay().levels() > 1
                ? OptionalDouble.empty()
                : stageReplay().look().pointsForEach(stageReplay().arena().fitness());
    }

    Birth birth() {
        return viewState().birth().orElseThrow();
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
        return stageReplay().lineup().subjects().stream()
                .map(Lineup.Subject::individual)
                .filter(subject ->
                        subject.id() == birth().child().id() && subject.genome().equals(crossed))
                .findFirst()
                .orElse(birth().child());
    }
}
