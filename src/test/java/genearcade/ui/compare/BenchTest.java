package genearcade.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.Setup;
import genearcade.experiment.Standings;
import genearcade.files.KeptComparison;
import genearcade.files.Library;
import genearcade.files.Setups;
import genearcade.ui.panel.Shelf;
import genearcade.ui.work.Crew;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The background thread is a queue that the test works through, so nothing depends on timing. */
class BenchTest {
    private final Deque<Runnable> background = new ArrayDeque<>();
    private final List<KeptComparison> kept = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final Bench bench = new Bench(
            new Stock(
                    world -> new Shelf(
                            Library.setupNames(world).stream().map(Setups::open).toList(), List.of()),
                    world -> List.of(),
                    world -> Optional.empty()),
            new Crew(background::add, Runnable::run, Runs.ONE_THREAD));

    @BeforeEach
    void open() {
        bench.onFailure(failures::add);
        bench.open(
                () -> Optional.of(
                        new KeptComparison(List.of(Setups.open("maze/rule"), Setups.open("maze/table")), 2, 60, false)),
                kept::add);
        work();
    }

    private void work() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    @Test
    void runningAgainDoesNotRestartAComparisonUnderWay() {
        List<Integer> done = new ArrayList<>();
        bench.standings().addListener((any, before, now) -> {
            done.add(now.orElseThrow().done());
            if (done.size() == 3) {
                bench.run();
            }
        });
        bench.run();
        work();

        assertThat(done).isSorted().endsWith(6);
        assertThat(kept).singleElement().matches(KeptComparison::finished);
    }

    @Test
    void aChangeOfPlanStopsTheRunAndDropsItsResults() {
        bench.run();
        bench.change(plan -> plan.withSeeds(3));
        work();

        assertThat(bench.running().get()).isFalse();
        assertThat(bench.standings().get().orElseThrow())
                .extracting(Standings::done, Standings::total)
                .containsExactly(0, 9);
        assertThat(kept)
                .singleElement()
                .extracting(KeptComparison::seeds, KeptComparison::finished)
                .containsExactly(3, false);
    }

    @Test
    void aPlanThatIsRefusedIsSaidAndLeavesTheOldOne() {
        bench.change(plan -> plan.editing(1, any -> Setups.open("race/rule")));
        work();

        assertThat(failures).singleElement().asString().contains("one world");
        assertThat(bench.comparison().get().orElseThrow().contenders())
                .extracting(Setup::name)
                .containsExactly("maze/rule", "maze/table");
        assertThat(bench.settled()).isTrue();
    }
}
