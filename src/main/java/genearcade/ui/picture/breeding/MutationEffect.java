package genearcade.ui.picture.breeding;

import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.ui.picture.stage.RecordedGame;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Objective;

/** What a mutation did to a game, from the two games on the stage: the one in focus, and its original's. */
public final class MutationEffect {
    private MutationEffect() {}

    /** The game comes first, and the fitness only where it tells more or goes the other way. */
    public static <P> String headline(StageReplay<?, P> stageReplay) {
        RecordedGame<P> original = stageReplay.original().orElseThrow();
        Evaluation before = original.individual().evaluation();
        Evaluation after = stageReplay.focusRecording().individual().evaluation();
        String letter = stageReplay.lineup().focus().role().letter();
        WorldLook look = stageReplay.look();
        Objective objective = stageReplay.arena().level().world().objective();
        if (objective.wonBySolving() && before.solved() != after.solved()) {
            return Words.say(after.solved() ? "effect.wins" : "effect.wrecks", letter);
        }
        int fitter = Double.compare(after.fitness(), before.fitness());
        boolean visible = !look.briefMeasure(after.measure()).equals(look.briefMeasure(before.measure()));
        // A mean over several levels is the measure of no game.
        if (stageReplay.levels() == 1 && visible) {
            boolean ahead = objective.merit(after.measure()) > objective.merit(before.measure());
            String game = Double.isNaN(before.measure()) || Double.isNaN(after.measure())
                    ? Words.say(ahead ? "effect.lap.gained" : "effect.lap.lost", letter)
                    : Words.name(ahead ? "effect.ahead." : "effect.behind.", objective.unit(), letter);
            return fitter == (ahead ? -1 : 1)
                    ? Words.sentences(game, Words.say(ahead ? "effect.yet.worse" : "effect.yet.better"))
                    : game;
        }
        if (fitter != 0) {
            return Words.say(fitter > 0 ? "effect.fitter" : "effect.less-fit", letter);
        }
        boolean sameGame = stageReplay.levels() == 1
                && stageReplay.focusRecording().partsFrom(original).isEmpty();
        return Words.say(sameGame ? "effect.same-game" : "effect.same-score", letter);
    }

    /** Says who O is, with both results. */
    static String caption(DiagramData diagramData) {
        Lineup.Subject after = diagramData.stageReplay().lineup().focus();
        Individual before = diagramData.stageReplay().original().orElseThrow().individual();
        return before.playsLike(after.individual().genome())
                ? Words.say("effect.unread", after.role().letter())
                : Words.say(
                        "effect.results",
                        after.role().letter(),
                        diagramData.shortResult(before, after.individual().fitness()),
                        diagramData.shortResult(after.individual(), before.fitness()));
    }
}
