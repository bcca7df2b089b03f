package genearcade.ui.playback;

import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.ArrayList;
import java.util.Collections;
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
record FastForward(Predicate<Run> goal, ToIntFunction<ViewState> last, Optional<String> missed) {
    /** An open-ended search gives up after this many times the setup's usual generations. */
    private static final int PATIENCE = 10;

    static FastForward by(int generations) {
        return new FastForward(run -> false, position -> position.finishedGeneration() + generations, Optional.empty());
    }

    static FastForward to(int generation) {
        return new FastForward(run -> false, position -> generation, Optional.empty());
    }

    static FastForward toImprovement() {
        return new FastForward(
                Run::justImproved, FastForward::patience, Optional.of(Words.say("notice.no-improvement")));
    }

    static FastForward toSolve() {
        return new FastForward(
                run -> run.solver().isPresent(),
                position -> position.run().solver().isPresent() ? 0 : patience(position),
                Optional.of(Words.say("notice.not-solved")));
    }

    private static int patience(ViewState position) {
        return position.finishedGeneration() + PATIENCE * position.run().setup().get(SettingKeys.GENERATIONS);
    }

    /** The runs take turns, so that all have moved on when it is cancelled. */
    TabState run(TabState from, boolean stopAtSolve, TaskRunner tab, TaskProgress taskProgress) {
        List<ViewState> starts = from.positions();
        List<HistoryCursor> places = new ArrayList<>(from.places());
        boolean cancelled = false;
        Optional<String> full = Optional.empty();
        for (boolean moved = true; moved && !cancelled; ) {
            moved = false;
            double share = 1;
            for (int i = 0; i < places.size(); i++) {
                if (arrived(starts.get(i), places.get(i).run(), stopAtSolve)) {
                    continue;
                }
                if (!places.get(i).canGoOn()) {
                    full = Optional.of(TabState.full());
                    continue;
                }
                if (places.get(i).atTip() && !tab.memory().hold(places)) {
                    Collections.copy(places, tab.memory().makeRoom(places));
                    if (!tab.memory().hold(places)) {
                        full = Optional.of(TabState.windowFull());
                        continue;
                    }
                }
                places.set(i, places.get(i).next(tab.workers()));
                int start = starts.get(i).finishedGeneration();
                share = Math.min(
                        share, (double) (places.get(i).run().number() - start) / (lastFor(starts.get(i)) - start));
                moved = true;
            }
            cancelled = moved && !taskProgress.goOn(places, share);
        }
        List<ViewState> ends = places.stream().map(ViewState::closing).toList();
        boolean halted = stopAtSolve && ends.get(0).atFirstSolve();
        boolean content =
                cancelled || halted || places.stream().map(HistoryCursor::run).allMatch(goal);
        return from.at(
                ends,
                halted && missed.isEmpty() ? lastFor(starts.get(0)) : 0,
                full.or(() -> missed.filter(any -> !content))
                        .or(() -> from.forgot()
                                .filter(any -> places.get(0).others().size()
                                        < from.first().place().others().size())));
    }

    private boolean arrived(ViewState start, Run run, boolean stopAtSolve) {
        boolean unseen = run.number() > start.finishedGeneration();
        boolean solved = stopAtSolve && run.justWon();
        return run.number() >= lastFor(start) || (unseen && (solved || goal.test(run)));
    }

    private int lastFor(ViewState start) {
        return Math.min(SettingKeys.MAX_GENERATIONS, last.applyAsInt(start));
    }
}
