package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.work.TaskRunner;
import genearcade.wording.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Everywhere that a press can take a playback's runs. Each move is made in the background, after the earlier ones. */
public final class PlaybackCommands {
    private final Playback playback;
    private final StepSequence sequence;
    private final TaskRunner taskRunner;
    private final Workers workers;

    PlaybackCommands(Playback playback, StepSequence sequence, TaskRunner taskRunner) {
        this.playback = playback;
        this.sequence = sequence;
        this.taskRunner = taskRunner;
        workers = taskRunner.workers();
    }

    public void nextStep() {
        playback.leaveTimeLapse();
        playback.make((from, job) -> forward(from));
    }

    /** To the last step of the generation under way or, if that is finished, of the next. */
    public void nextGeneration() {
        playback.make((from, job) -> {
            TabState begun = from.first().finished() ? forward(from) : from;
            return begun.at(
                    begun.viewStates().stream()
                            .map(viewState -> viewState.in(Phase.PLAY))
                            .toList(),
                    0,
                    begun.notice().filter(any -> from.first().finished()));
        });
    }

    public void back() {
        playback.leaveTimeLapse();
        playback.stop();
        playback.makeRewinding(sequence::backward);
    }

    public void goTo(int generation) {
        playback.stop();
        playback.makeUnlessOvertaken(
                from -> from.map(at -> ViewState.closing(at.cursor().at(generation))));
    }

    /** Each run goes to a generation that it has bred: as near as it can to that share of its time-lapse. The early ones get the most room. */
    public void goToShare(double share) {
        playback.stop();
        playback.makeUnlessOvertaken(from ->
                from.map(at -> ViewState.closing(at.cursor().at((int) Math.min(
                        at.cursor().timeline().tip().number(),
                        Math.round(Math.pow(TimeLapse.length(at.cursor()), share)))))));
    }

    /** Opens the generation on show for stepping, and plays its steps. */
    public void playSteps() {
        look(viewState -> viewState);
        playback.setPlaying(!playback.reducedMotion().get());
    }

    /**
     * Plays the steps that make the next generation, starting at once. From the latest generation it first goes back to the
     * start, since late parents are often alike and their crossover shows nothing.
     */
    public void showBreeding() {
        if (playback.tabState()
                .get()
                .filter(at -> at.cursors().stream().allMatch(HistoryCursor::atTip))
                .isPresent()) {
            goToShare(0);
        }
        nextStep();
        playback.setPlaying(!playback.reducedMotion().get());
    }

    /** To the last step of the generation on show, with its games from their start. */
    public void showGenerationWhole() {
        playback.leaveTimeLapse();
        playback.stop();
        playback.make((from, job) -> from.map(viewState -> viewState.in(Phase.PLAY)));
    }

    public void nextImprovement() {
        fastForwardWith(any -> FastForward.toImprovement(), sequence.stopsAtSolve());
    }

    public void fastForward(int generations) {
        fastForwardWith(any -> FastForward.by(generations), sequence.stopsAtSolve());
    }

    /** Each run goes on until it has won, or has played so many games. */
    public void untilWonOr(long games) {
        fastForwardWith(any -> FastForward.toWinOr(games), false);
    }

    public void untilSolved() {
        fastForwardWith(any -> FastForward.toSolve(), sequence.stopsAtSolve());
    }

    /** Goes past any solve on the way. */
    public void runTo(int generation) {
        fastForwardWith(any -> FastForward.to(generation), false);
    }

    /** After a solve: finishes the fast-forward that it interrupted, or else plays on. */
    public void keepEvolving() {
        if (playback.tabState()
                .get()
                .filter(at -> at.owed() > at.first().run().number())
                .isPresent()) {
            fastForwardWith(at -> FastForward.to(at.owed()), false);
        } else {
            playback.playTimeLapse();
        }
    }

    /** Starts again from generation 1, with each setup changed. */
    public void restart(UnaryOperator<Setup> change) {
        playback.leaveTimeLapse();
        playback.interrupt();
        playback.make((from, job) -> from.restart(change, workers).withRoom(taskRunner.memory()));
    }

    /** Starts another run, and goes straight to one of its generations. */
    public void open(Setup setup, int generation) {
        restart(any -> setup);
        runTo(generation);
    }

    /** Opens a saved run. Those that were here can be returned to. */
    public void resume(Bookmark bookmark) {
        playback.leaveTimeLapse();
        playback.interrupt();
        playback.stop();
        playback.make((from, job) -> {
            TabState opened = from.map(left -> ViewState.at(bookmark.keeping(left.cursor())));
            return opened.notice().isEmpty() && opened.first().cursor().forgotSince(bookmark.cursor())
                    ? opened.at(opened.viewStates(), 0, Optional.of(Message.of("notice.left-in-file")))
                    : opened;
        });
    }

    public void seek(LessonSeek seek) {
        playback.leaveTimeLapse();
        playback.interrupt();
        playback.stop();
        playback.make((from, job) -> seek.from(from, taskRunner, playback.previewing(job)));
    }

    /** Makes a change, and starts on the generation that it leads to. */
    public void whatIf(Function<ViewState, Optional<Intervention>> change) {
        look(viewState -> change.apply(viewState)
                .map(made -> viewState.whatIf(made, workers))
                .orElse(viewState));
    }

    /** To a whole generation that is worked out from the latest one seen whole. A time-lapse stays one. */
    public void moveTo(BiFunction<HistoryCursor, Workers, HistoryCursor> move) {
        playback.make((from, job) ->
                from.forward(viewState -> ViewState.closing(move.apply(viewState.finishedCursor(), workers))));
    }

    public void returnTo(Timeline other) {
        look(viewState -> ViewState.closing(viewState.cursor().returnTo(other)));
    }

    /** Shows a view of the selected individual. Its genes are traced first if the view needs that. */
    public void inspect(Inspection.View view) {
        playback.make((from, job) -> from.map(viewState -> viewState.inspecting(inspection ->
                view != Inspection.View.ORIGIN || inspection.origins().isPresent()
                        ? inspection.in(view)
                        : GeneOrigin.trace(
                                        viewState.cursor().timeline(),
                                        inspection.individual(),
                                        Inspection.genesOf(inspection.individual()),
                                        share -> job.goOn(share, () -> {}))
                                .map(origins -> inspection.traced(origins).in(view))
                                .orElse(inspection))));
    }

    /** A click on something in the step: playing stops, so that there is time to look at it. */
    public void look(UnaryOperator<ViewState> change) {
        playback.leaveTimeLapse();
        playback.stop();
        Optional<Run> seen = playback.tabState().get().map(at -> at.first().run());
        // The click was on what is shown, so it means nothing to a generation that is still on its way.
        playback.make((from, job) ->
                from.map(seen.equals(Optional.of(from.first().run())) ? change : viewState -> viewState));
    }

    /** Takes the runs that are due on to their next frames. */
    TabState timeLapseFrom(TabState from, List<Integer> due, List<Integer> ends) {
        return withRoom(from, roomy -> {
            if (due.stream().anyMatch(i -> !roomy.cursors().get(i).canGoOn())) {
                return roomy.telling(Optional.of(TabState.full()));
            }
            return roomy.at(
                    IntStream.range(0, ends.size())
                            .mapToObj(i -> due.contains(i)
                                    ? ViewState.closing(
                                            TimeLapse.next(roomy.cursors().get(i), ends.get(i), workers))
                                    : roomy.viewStates().get(i))
                            .toList(),
                    0,
                    Optional.empty());
        });
    }

    void fastForwardUntilWon(ToIntFunction<Run> end) {
        fastForwardWith(
                any -> new FastForward(Run::justWon, viewState -> end.applyAsInt(viewState.run()), Optional.empty()),
                false);
    }

    private TabState forward(TabState from) {
        return withRoom(from, roomy -> sequence.forward(roomy, workers));
    }

    private TabState withRoom(TabState from, UnaryOperator<TabState> move) {
        if (!from.atTip() || taskRunner.memory().hold(from.cursors())) {
            return move.apply(from);
        }
        TabState lighter = from.withRoom(taskRunner.memory());
        return taskRunner.memory().hold(lighter.cursors())
                ? move.apply(lighter).telling(lighter.notice())
                : lighter.at(lighter.viewStates(), 0, Optional.of(TabState.windowFull()));
    }

    private void fastForwardWith(Function<TabState, FastForward> plan, boolean stopAtSolve) {
        playback.make((from, job) -> plan.apply(from).run(from, stopAtSolve, taskRunner, playback.previewing(job)));
    }
}
