package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.Bookmark;
import genearcade.experiment.Place;
import genearcade.experiment.Setup;
import genearcade.ui.story.Position;
import genearcade.ui.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Where every run of a tab stands.
 *
 * @param round how many times the tab has moved on to other generations, from 1
 * @param owed the generation that a fast-forward was heading for when a solve stopped it, or 0
 * @param notice something to tell the viewer about how it got here
 */
public record Itinerary(List<Position> positions, int round, int owed, Optional<String> notice) {

    static Itinerary start(List<Setup> setups, Workers workers) {
        return new Itinerary(
                setups.stream()
                        .map(setup -> Position.closing(Place.start(setup, workers)))
                        .toList(),
                1,
                0,
                Optional.empty());
    }

    static Itinerary of(List<Bookmark> bookmarks) {
        return new Itinerary(bookmarks.stream().map(Position::at).toList(), 1, 0, Optional.empty());
    }

    public Position first() {
        return positions.get(0);
    }

    Itinerary restart(UnaryOperator<Setup> change, Workers workers) {
        Itinerary restarted = map(position -> Position.closing(
                position.place().restart(change.apply(position.run().setup()), workers)));
        // Side by side offers no way back to an earlier run, so it has nothing to say about forgetting one.
        return new Itinerary(restarted.positions, 1, 0, restarted.notice.filter(any -> positions.size() == 1));
    }

    /** Moves on, unless a run that needs another generation has no room for it. */
    Itinerary forward(UnaryOperator<Position> move) {
        return positions.stream()
                        .anyMatch(position ->
                                position.finished() && !position.place().canGoOn())
                ? at(positions, 0, Optional.of(full()))
                : map(move);
    }

    Itinerary map(UnaryOperator<Position> move) {
        List<Position> moved = positions.stream().map(move).toList();
        boolean forgot = moved.get(0).place().forgotSince(first().place());
        return at(moved, 0, forgot ? Optional.of(Words.say("notice.forgot", Place.MOST_OTHERS)) : Optional.empty());
    }

    Itinerary at(List<Position> moved, int newlyOwed, Optional<String> news) {
        int way = Integer.signum(IntStream.range(0, moved.size())
                .map(i -> moved.get(i).run().number() - positions.get(i).run().number())
                .sum());
        return new Itinerary(moved, Math.max(1, round + way), way != 0 ? newlyOwed : owed, news);
    }

    static String full() {
        return Words.say("notice.full", Place.MEGABYTES);
    }
}
