package genearcade.ui.hand;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.hand.HandRun;
import genearcade.ui.picture.breeding.Standing;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.words.Words;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What to do next, what the child did, and who leads. */
record HandWords(HandScene scene) {
    String headline() {
        HandState state = scene.state();
        if (state.ended()) {
            return Words.say("hand.over");
        }
        if (state.birth().isEmpty() || scene.driving()) {
            return Words.name("hand.do.", state.step());
        }
        return state.birth().get().child().evaluation().solved()
                ? Words.say("hand.solved")
                : Standing.headline(state.birth().get());
    }

    String caption() {
        HandState state = scene.state();
        HandRun run = scene.run();
        if (state.ended()) {
            return Words.say("hand.over.hint", HandRun.GENERATIONS);
        }
        if (state.step() == HandState.Step.PARENT_A && run.brood().isEmpty()) {
            return Words.say(run.children().isEmpty() ? "hand.hint.first" : "hand.hint.replaced");
        }
        return state.birth()
                .filter(any -> !scene.driving())
                .map(this::outcome)
                .orElseGet(() -> Words.name("hand.hint.", state.step()));
    }

    private String outcome(Birth birth) {
        Individual child = birth.child();
        if (scene.justSolved()) {
            OptionalInt algorithm = scene.run().algorithm().solvedAfter();
            return Words.sentences(
                    Words.say("hand.took", scene.games()),
                    algorithm.isPresent()
                            ? Words.say("hand.took.algorithm", algorithm.getAsInt())
                            : Words.say(
                                    "hand.took.never",
                                    scene.run().algorithm().cars().size()),
                    Words.say("hand.blind"));
        }
        int reached = child.evaluation().genesUsed();
        OptionalInt flip = scene.state().choice().flip();
        return Words.sentences(
                Words.say(
                        "hand.result",
                        scene.score(child),
                        scene.score(birth.parents().a()),
                        scene.score(birth.parents().b())),
                flip.isPresent() && flip.getAsInt() >= reached
                        ? Words.say("hand.unreached.flip")
                        : scene.state().choice().cut() >= reached ? Words.say("hand.unreached.cut") : "");
    }

    /** The one button that leads on. */
    String onward() {
        HandState state = scene.state();
        return switch (state.step()) {
            case PARENT_A ->
                Words.say(
                        "hand.go.pick",
                        Words.individual(state.cars().get(state.choice().a())),
                        Role.A.letter());
            case PARENT_B ->
                Words.say(
                        "hand.go.pick",
                        Words.individual(state.cars().get(state.choice().b())),
                        Role.B.letter());
            case CUT -> Words.say("hand.go.cut", state.choice().cut());
            case FLIP -> Words.say("hand.go.drive");
            case DRIVE ->
                Words.say(
                        scene.driving()
                                ? "hand.go.finish"
                                : scene.run().broodComplete() ? "hand.go.generation" : "hand.go.child");
        };
    }

    /** Once either has got a car out, what counts is who did so first. */
    String lead() {
        int games = scene.games();
        int yours = Math.min(games + 1, scene.run().yours().solvedAfter().orElse(games + 1));
        int algorithm =
                Math.min(games + 1, scene.run().algorithm().solvedAfter().orElse(games + 1));
        if (yours != algorithm) {
            return Words.say(yours < algorithm ? "hand.first.you" : "hand.first.algorithm", Math.min(yours, algorithm));
        }
        int lead = Double.compare(
                scene.run().yours().bestAfter(games), scene.run().algorithm().bestAfter(games));
        return Words.say(lead == 0 ? "hand.lead.level" : lead > 0 ? "hand.lead.you" : "hand.lead.algorithm", games);
    }

    /** The two best cars so far, for where the chart is out of sight. */
    String scores() {
        Scores scores = scene.replay().scores();
        return Words.say(
                "hand.scores",
                scores.brief(scene.run().yours().bestAfter(scene.games())),
                scores.brief(scene.run().algorithm().bestAfter(scene.games())));
    }

    /** The child's genes, for a screen reader. */
    String genes(Genome genome) {
        return IntStream.range(0, genome.length())
                .mapToObj(gene -> scene.replay().look().actionName((int) genome.gene(gene)))
                .collect(Collectors.joining(", "));
    }
}
