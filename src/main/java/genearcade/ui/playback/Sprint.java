package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.Keys;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Evolves runs without showing them, each until it reaches its goal or its last generation.
 *
 * @param last the generation at which a run that stands at a position stops in any case
 * @param missed the words for having stopped there short of the goal; empty when that generation was the goal
 */
record Sprint(Predicate<Run> goal, ToIntFunction<Position> last, Optional<String> missed) {
    /** An open-ended search gives up after this many times the setup's usual generations. */
    private static final int PATIENCE = 10;

    static Sprint by(int generations) {
        return new Sprint(run -> false, position -> position.finishedGeneration() + generations, Optional.empty());
    }

    static Sprint to(int generation) {
        return new Sprint(run -> false, position -> generation, Optional.empty());
    }

    static Sprint toImprovement() {
        return new Sprint(Run::justImproved, Sprint::patience, Optional.of(Words.say("notice.no-improvement")));
    }

    static Sprint toSolve() {
        return new Sprint(
                run -> run.solver().isPresent(),
                position -> position.run().solver().isPresent() ? 0 : patience(position),
                Optional.of(Words.say("notice.not-solved")));
    }

    private static int patience(Position position) {
        return position.finishedGeneration() + PATIENCE * position.run().setup().get(Keys.GENERATIONS);
    }

    /** The runs take turns, so that all have moved on when it is cancelled. */
    Itinerary run(Itinerary from, boolean stopAtSolve, Workers workers, Errand errand) {
        List<Position> starts = from.positions();
        List<Place> places =
                new ArrayList<>(starts.stream().map(Position::place).toList());
        boolean cancelled = false;
        boolean full = false;
        for (boolean moved = true; moved && !cancelled; ) {
            moved = false;
            double share = 1;
            for (int i = 0; i < places.size(); i++) {
                if (arrived(starts.get(i), places.get(i).run(), stopAtSolve)) {
                    continue;
                }
                if (!places.get(i).canGoOn()) {
                    full = true;
                    continue;
                }
                places.set(i, places.get(i).next(workers));
                int start = starts.get(i).finishedGeneration();
                share = Math.min(
                        share, (double) (places.get(i).run().number() - start) / (lastFor(starts.get(i)) - start));
                moved = true;
            }
            cancelled = moved && !errand.goOn(places, share);
        }
        List<Position> ends = places.stream().map(Position::closing).toList();
        boolean halted = stopAtSolve && ends.get(0).atFirstSolve();
        boolean content = cancelled || halted || places.stream().map(Place::run).allMatch(goal);
        return from.at(
                ends,
                halted && missed.isEmpty() ? lastFor(starts.get(0)) : 0,
                full ? Optional.of(Itinerary.full()) : missed.filter(any -> !content));
    }

    private boolean arrived(Position start, Run run, boolean stopAtSolve) {
        boolean unseen = run.number() > start.finishedGeneration();
        boolean solved = stopAtSolve && run.justWon();
        return run.number() >= lastFor(start) || (unseen && (solved || goal.test(run)));
    }

    private int lastFor(Position start) {
        return Math.min(Keys.MAX_GENERATIONS, last.applyAsInt(start));
    }
}
