package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.ui.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Everywhere that a press can take a playback's runs. Each move is made in the background, after the earlier ones. */
public final class PlaybackCommands {
    private final Playback playback;
    private final StepSequence sequence;
    private final TaskRunner tab;
    private final Workers workers;

    PlaybackCommands(Playback playback, StepSequence sequence, TaskRunner tab) {
        this.playback = playback;
        this.sequence = sequence;
        this.tab = tab;
        workers = tab.workers();
    }

    public void nextStep() {
        playback.make((from, taskProgress) -> forward(from));
    }

    /** To the last step of the generation under way or, if that is finished, of the next. */
    public void nextGeneration() {
        playback.make((from, taskProgress) -> {
            TabState begun = from.first().finished() ? forward(from) : from;
            return begun.at(
                    begun.positions().stream()
                            .map(position -> position.in(Phase.PLAY))
                            .toList(),
                    0,
                    begun.notice().filter(any -> from.first().finished()));
        });
    }

    public void back() {
        playback.stop();
        playback.makeRewinding(sequence::backward);
    }

    public void goTo(int generation) {
        playback.stop();
        playback.makeUnlessOvertaken(
                from -> from.map(at -> ViewState.closing(at.place().at(generation))));
    }

    public void nextImprovement() {
        fastForwardWith(any -> FastForward.toImprovement(), sequence.stopsAtSolve());
    }

    public void fastForward(int generations) {
        fastForwardWith(any -> FastForward.by(generations), sequence.stopsAtSolve());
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
            playback.setPlaying(true);
            nextStep();
        }
    }

    /** Starts again from generation 1, with each setup changed. */
    public void restart(UnaryOperator<Setup> change) {
        playback.interrupt();
        playback.make((from, taskProgress) -> from.restart(change, workers).withRoom(tab.memory()));
    }

    /** Starts another run, and goes straight to one of its generations. */
    public void open(Setup setup, int generation) {
        restart(any -> setup);
        runTo(generation);
    }

    /** Opens a saved run. Those that were here can be returned to. */
    public void resume(Bookmark bookmark) {
        playback.interrupt();
        playback.stop();
        playback.make((from, taskProgress) -> {
            TabState opened = from.map(left -> ViewState.at(bookmark.keeping(left.place())));
            return opened.notice().isEmpty() && opened.first().place().forgotSince(bookmark.place())
                    ? opened.at(opened.positions(), 0, Optional.of(Words.say("notice.left-in-file")))
                    : opened;
        });
    }

    public void seek(LessonSeek approach) {
        playback.interrupt();
        playback.stop();
        playback.make((from, taskProgress) -> approach.from(from, tab, taskProgress));
    }

    /** Makes a change, and starts on the generation that it leads to. */
    public void whatIf(Function<ViewState, Optional<Intervention>> change) {
        look(position -> change.apply(position)
                .map(made -> position.whatIf(made, workers))
                .orElse(position));
    }

    public void returnTo(Timeline other) {
        look(position -> ViewState.closing(position.place().returnTo(other)));
    }

    /** Shows a view of the selected individual. Its genes are traced first if the view needs that. */
    public void inspect(Inspection.View view) {
        playback.make((from, taskProgress) -> from.map(position -> position.inspecting(look ->
                view != Inspection.View.ORIGIN || look.origins().isPresent()
                        ? look.in(view)
                        : GeneOrigin.trace(
                                        position.place().timeline(),
                                        look.individual(),
                                        Inspection.genesOf(look.individual()),
                                        share -> taskProgress.goOn(List.of(), share))
                                .map(origins -> look.traced(origins).in(view))
                                .orElse(look))));
    }

    /** A click on something in the step: playing stops, so that there is time to look at it. */
    public void look(UnaryOperator<ViewState> change) {
        playback.stop();
        Optional<Run> seen = playback.tabState().get().map(at -> at.first().run());
        // The click was on what is shown, so it means nothing to a generation that is still on its way.
        playback.make((from, taskProgress) ->
                from.map(seen.equals(Optional.of(from.first().run())) ? change : position -> position));
    }

    private TabState forward(TabState from) {
        if (!from.atTip() || tab.memory().hold(from.places())) {
            return sequence.forward(from, workers);
        }
        TabState lighter = from.withRoom(tab.memory());
        return tab.memory().hold(lighter.places())
                ? sequence.forward(lighter, workers).telling(lighter.notice())
                : lighter.at(lighter.positions(), 0, Optional.of(TabState.windowFull()));
    }

    private void fastForwardWith(Function<TabState, FastForward> plan, boolean stopAtSolve) {
        playback.make((from, taskProgress) -> plan.apply(from).run(from, stopAtSolve, tab, taskProgress));
    }
}
