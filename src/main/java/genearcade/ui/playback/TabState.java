package genearcade.ui.playback;

import genearcade.evaluation.Workers;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryBudget;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.settings.Setup;
import genearcade.ui.picture.step.ViewState;
import genearcade.wording.Message;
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
public record TabState(List<ViewState> viewStates, int round, int owed, Optional<Message> notice) {

    static TabState start(List<Setup> setups, Workers workers) {
        return new TabState(
                setups.stream()
                        .map(setup -> ViewState.closing(HistoryCursor.start(setup, workers)))
                        .toList(),
                1,
                0,
                Optional.empty());
    }

    static TabState of(List<Bookmark> bookmarks) {
        return new TabState(bookmarks.stream().map(ViewState::at).toList(), 1, 0, Optional.empty());
    }

    public ViewState first() {
        return viewStates.get(0);
    }

    /** How far the runs stand along their time-lapses, as {@link PlaybackCommands#goToShare} counts. */
    public double share() {
        return cursors().stream()
                .mapToDouble(cursor -> Math.log(cursor.run().number()) / Math.log(TimeLapse.length(cursor)))
                .min()
                .orElseThrow();
    }

    List<HistoryCursor> cursors() {
        return viewStates.stream().map(ViewState::cursor).toList();
    }

    /** Whether going on would breed a generation that is not remembered yet. */
    boolean atTip() {
        return viewStates.stream()
                .anyMatch(
                        viewState -> viewState.finished() && viewState.cursor().atTip());
    }

    /** With lines that were left forgotten, as far as the window is short of memory. For runs between generations. */
    TabState withRoom(HistoryBudget.Account memory) {
        List<HistoryCursor> kept = memory.makeRoom(cursors());
        return kept.equals(cursors())
                ? this
                : at(kept.stream().map(ViewState::closing).toList(), owed, Optional.empty())
                        .telling(forgot());
    }

    /** Side by side offers no way back to an earlier run, so it has nothing to say about forgetting one. */
    Optional<Message> forgot() {
        return viewStates.size() == 1
                ? Optional.of(Message.of("notice.forgot", HistoryCursor.MOST_OTHERS))
                : Optional.empty();
    }

    /** The news goes unsaid if there is already a notice. */
    TabState telling(Optional<Message> news) {
        return new TabState(viewStates, round, owed, notice.or(() -> news));
    }

    TabState restart(UnaryOperator<Setup> change, Workers workers) {
        TabState restarted = map(viewState -> ViewState.closing(
                viewState.cursor().restart(change.apply(viewState.run().setup()), workers)));
        return new TabState(restarted.viewStates, 1, 0, restarted.notice);
    }

    /** Moves on, unless a run that needs another generation has no room for it. */
    public TabState forward(UnaryOperator<ViewState> move) {
        return viewStates.stream()
                        .anyMatch(viewState ->
                                viewState.finished() && !viewState.cursor().canGoOn())
                ? at(viewStates, 0, Optional.of(full()))
                : map(move);
    }

    public TabState map(UnaryOperator<ViewState> move) {
        List<ViewState> moved = viewStates.stream().map(move).toList();
        boolean forgot = moved.get(0).cursor().forgotSince(first().cursor());
        return at(moved, 0, forgot ? forgot() : Optional.empty());
    }

    public TabState at(List<ViewState> moved, int newlyOwed, Optional<Message> news) {
        int way = Integer.signum(IntStream.range(0, moved.size())
                .map(i -> moved.get(i).run().number() - viewStates.get(i).run().number())
                .sum());
        return new TabState(moved, Math.max(1, round + way), way != 0 ? newlyOwed : owed, news);
    }

    static Message full() {
        return Message.of("notice.full", HistoryCursor.MEGABYTES);
    }

    static Message windowFull() {
        return Message.of("notice.window-full", HistoryBudget.MEGABYTES);
    }
}
