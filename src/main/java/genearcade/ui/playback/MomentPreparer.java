package genearcade.ui.playback;

import genearcade.experiment.history.HistoryBudget;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The half of a {@link Playback} that lives on the background thread: it knows where the runs stand, and prepares their moments. */
final class MomentPreparer {

    /** The outcome of a move, ready to show. */
    record Arrival(TabState tabState, List<StepViewData> moments) {}

    private final StepSequence sequence;
    private final HistoryBudget.Account memory;
    private @Nullable Arrival latest;

    MomentPreparer(StepSequence sequence, HistoryBudget.Account memory) {
        this.memory = memory;
        this.sequence = sequence;
    }

    TabState tabState() {
        return Objects.requireNonNull(latest).tabState;
    }

    Arrival arriveAt(TabState tabState) {
        Arrival before = latest;
        List<StepViewData> moments = IntStream.range(0, tabState.positions().size())
                .mapToObj(i -> StepViewData.prepare(
                        tabState.positions().get(i), before == null ? null : before.moments.get(i), sequence))
                .toList();
        memory.hold(tabState.places());
        latest = new Arrival(tabState, moments);
        return latest;
    }
}
