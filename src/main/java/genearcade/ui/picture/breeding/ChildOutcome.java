package genearcade.ui.picture.breeding;

import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Placement;
import genearcade.experiment.run.FeaturedOffspring;
import genearcade.experiment.run.Run;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.words.Words;
import java.util.OptionalInt;

/** What became of the child that is followed, in words: its score beside its parents', and its place in the new generation. */
record ChildOutcome(DiagramData diagramData) {
    String headline() {
        ViewState viewState = diagramData.viewState();
        Birth birth = diagramData.birth();
        Run run = viewState.run();
        if (viewState.atFirstSolve()
                && run.solver().orElseThrow().individual().id() == birth.child().id()) {
            return Words.say("headline.child.solved");
        }
        if (viewState.finished() && !viewState.population().contains(birth.child())) {
            return Words.say("headline.child.gone");
        }
        if (viewState.finished()
                && run.justImproved()
                && run.best().individual().id() == birth.child().id()) {
            return Words.say("headline.child.best");
        }
        // The tally counts the best as a parent of those who copy its genes.
        boolean behindLeader = GeneSource.beforeMutation(birth, 0) == GeneSource.LEADER
                && birth.window().orElseThrow().leader().fitness()
                        >= birth.child().fitness();
        return behindLeader && Standing.of(birth) == Standing.ABOVE
                ? Words.say("standing.above-but-leader")
                : Standing.headline(birth);
    }

    String caption() {
        return Words.sentences(diagramData.besideParents(diagramData.birth()), place());
    }

    /** Empty until the new generation stands. */
    String place() {
        ViewState viewState = diagramData.viewState();
        if (!viewState.finished()) {
            return "";
        }
        int place = viewState.population().indexOf(diagramData.birth().child());
        if (place >= 0) {
            return Words.say(
                    "caption.child.place", place + 1, viewState.population().size());
        }
        OptionalInt mutant = FeaturedOffspring.mutantOf(viewState.trace(), viewState.child());
        if (mutant.isPresent()) {
            return Words.say(
                    "caption.child.mutated",
                    Words.individual(viewState.mutants().get(mutant.getAsInt()).after()));
        }
        return Words.say(
                viewState.placement().filter(Placement::stays).isPresent()
                        ? "caption.child.ousted"
                        : "caption.child.dropped");
    }
}
