package genearcade.experiment.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The summaries of a run so far. It is immutable, and shares all but its latest entry with its predecessor. */
public final class SummaryHistory {
    private final GenerationSummary latest;
    private final @Nullable SummaryHistory earlier;

    SummaryHistory(GenerationSummary latest, @Nullable SummaryHistory earlier) {
        this.latest = latest;
        this.earlier = earlier;
    }

    /** From generation 1 on. */
    public static SummaryHistory of(List<GenerationSummary> summaries) {
        SummaryHistory history = new SummaryHistory(summaries.get(0), null);
        for (GenerationSummary summary : summaries.subList(1, summaries.size())) {
            history = new SummaryHistory(summary, history);
        }
        return history;
    }

    SummaryHistory withLatest(GenerationSummary revised) {
        return new SummaryHistory(revised, earlier);
    }

    public GenerationSummary latest() {
        return latest;
    }

    public Optional<SummaryHistory> earlier() {
        return Optional.ofNullable(earlier);
    }

    /** From generation 1 on. */
    public List<GenerationSummary> summaries() {
        List<GenerationSummary> summaries = new ArrayList<>(latest.generation());
        for (SummaryHistory entry = this; entry != null; entry = entry.earlier) {
            summaries.add(entry.latest);
        }
        Collections.reverse(summaries);
        return summaries;
    }
}
