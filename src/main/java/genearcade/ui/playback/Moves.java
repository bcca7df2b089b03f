package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Bookmark;
import genearcade.experiment.Change;
import genearcade.experiment.GeneOrigin;
import genearcade.experiment.Run;
import genearcade.experiment.Setup;
import genearcade.experiment.Timeline;
import genearcade.ui.story.Inspection;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Everywhere that a press can take a playback's runs. Each move is made in the background, after the earlier ones. */
public final class Moves {
    private final Playback playback;
    private final Tour tour;
    private final Workers workers;

    Moves(Playback playback, Tour tour, Workers workers) {
        this.playback = playback;
        this.tour = tour;
        this.workers = workers;
    }

    public void nextStep() {
        playback.make((from, errand) -> tour.forward(from, workers));
    }

    /** To the last step of the generation under way or, if that is finished, of the next. */
    public void nextGeneration() {
        playback.make((from, errand) -> {
            Itinerary begun = from.first().finished() ? tour.forward(from, workers) : from;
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
        playback.makeRewinding(tour::backward);
    }

    public void goTo(int generation) {
        playback.stop();
        playback.makeUnlessOvertaken(
                from -> from.map(at -> Position.closing(at.place().at(generation))));
    }

    public void nextImprovement() {
        sprint(any -> Sprint.toImprovement(), tour.stopsAtSolve());
    }

    public void fastForward(int generations) {
        sprint(any -> Sprint.by(generations), tour.stopsAtSolve());
    }

    public void untilSolved() {
        sprint(any -> Sprint.toSolve(), tour.stopsAtSolve());
    }

    /** Goes past any solve on the way. */
    public void runTo(int generation) {
        sprint(any -> Sprint.to(generation), false);
    }

    /** After a solve: finishes the fast-forward that it interrupted, or else plays on. */
    public void keepEvolving() {
        if (playback.itinerary()
                .get()
                .filter(at -> at.owed() > at.first().run().number())
                .isPresent()) {
            sprint(at -> Sprint.to(at.owed()), false);
        } else {
            playback.setPlaying(true);
            nextStep();
        }
    }

    /** Starts again from generation 1, with each setup changed. */
    public void restart(UnaryOperator<Setup> change) {
        playback.interrupt();
        playback.make((from, errand) -> from.restart(change, workers));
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
        playback.make((from, errand) -> {
            Itinerary opened = from.map(left -> Position.at(bookmark.keeping(left.place())));
            return opened.notice().isEmpty() && opened.first().place().forgotSince(bookmark.place())
                    ? opened.at(opened.positions(), 0, Optional.of(Words.say("notice.left-in-file")))
                    : opened;
        });
    }

    public void seek(Approach approach) {
        playback.interrupt();
        playback.stop();
        playback.make((from, errand) -> approach.from(from, workers, errand));
    }

    /** Makes a change, and starts on the generation that it leads to. */
    public void whatIf(Function<Position, Optional<Change>> change) {
        look(position -> change.apply(position)
                .map(made -> position.whatIf(made, workers))
                .orElse(position));
    }

    public void returnTo(Timeline other) {
        look(position -> Position.closing(position.place().returnTo(other)));
    }

    /** Shows a view of the selected individual. Its genes are traced first if the view needs that. */
    public void inspect(Inspection.View view) {
        playback.make((from, errand) -> from.map(position -> position.inspecting(look ->
                view != Inspection.View.ORIGIN || look.origins().isPresent()
                        ? look.in(view)
                        : GeneOrigin.trace(
                                        position.place().timeline(),
                                        look.individual(),
                                        Inspection.genesOf(look.individual()),
                                        share -> errand.goOn(List.of(), share))
                                .map(origins -> look.traced(origins).in(view))
                                .orElse(look))));
    }

    /** A click on something in the step: playing stops, so that there is time to look at it. */
    public void look(UnaryOperator<Position> change) {
        playback.stop();
        Optional<Run> seen = playback.itinerary().get().map(at -> at.first().run());
        // The click was on what is shown, so it means nothing to a generation that is still on its way.
        playback.make((from, errand) ->
                from.map(seen.equals(Optional.of(from.first().run())) ? change : position -> position));
    }

    private void sprint(Function<Itinerary, Sprint> plan, boolean stopAtSolve) {
        playback.make((from, errand) -> plan.apply(from).run(from, stopAtSolve, workers, errand));
    }
}
