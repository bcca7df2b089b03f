package genearcade.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.compare.ComparisonResults;
import genearcade.experiment.settings.Setup;
import genearcade.files.home.StoredComparison;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.settings.SetupCatalog;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.words.Words;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The background thread is a queue that the test works through, so nothing depends on timing. */
class ComparisonModelTest {
    private final Deque<Runnable> background = new ArrayDeque<>();
    private final List<StoredComparison> kept = new ArrayList<>();
    private final Notice notice = new Notice();
    private final ComparisonModel model = new ComparisonModel(
            new CompareChoices(
                    world -> new SetupCatalog(
                            BuiltInContent.setupNames(world).stream()
                                    .map(SetupLoader::open)
                                    .toList(),
                            List.of()),
                    world -> List.of(),
                    world -> Optional.empty()),
            new TaskRunner(background::add, Runnable::run, Runs.ONE_THREAD),
            notice);

    @BeforeEach
    void open() {

        model.open(
                () -> Optional.of(new StoredComparison(
                        List.of(SetupLoader.open("maze/rule"), SetupLoader.open("maze/table")), 2, 60)),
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
        model.results().value().addListener((any, before, now) -> {
            done.add(now.orElseThrow().done());
            if (done.size() == 3) {
                model.run();
            }
        });
        model.run();
        work();

        assertThat(done).isSorted().endsWith(8);
    }

    @Test
    void eachRunIsShownAsItEndsWhileTheRestGoOn() {
        List<Integer> shownWhileRunning = new ArrayList<>();
        model.results().value().addListener((any, before, now) -> {
            if (model.results().running()) {
                shownWhileRunning.add(now.orElseThrow().done());
            }
        });

        model.run();
        work();

        assertThat(shownWhileRunning).endsWith(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void everyEntrantHasItsFirstRunBeforeAnyHasItsSecond() {
        List<String> dots = new ArrayList<>();

        model.comparison()
                .get()
                .orElseThrow()
                .run(
                        1,
                        () -> false,
                        soFar -> dots.add(soFar.samples().stream()
                                .map(sample -> "" + sample.trials().size())
                                .collect(Collectors.joining())));

        assertThat(dots).containsExactly("1000", "1100", "1110", "1111", "2111", "2211", "2221", "2222");
    }

    @Test
    void aChangeOfPlanStopsTheRunAndDropsItsResults() {
        model.run();
        model.change(plan -> plan.withSeeds(3));
        work();

        assertThat(model.results().running()).isFalse();
        assertThat(model.results().value().get().orElseThrow())
                .extracting(ComparisonResults::done, ComparisonResults::total)
                .containsExactly(0, 12);
        assertThat(kept).singleElement().extracting(StoredComparison::seeds).isEqualTo(3);
    }

    @Test
    void aPlanThatIsRefusedIsSaidAndLeavesTheOldOne() {
        model.change(plan -> plan.editing(1, any -> SetupLoader.open("race/rule")));
        work();

        assertThat(Words.say(notice.message().get().orElseThrow())).contains("one world");
        assertThat(model.comparison().get().orElseThrow().contenders())
                .extracting(Setup::name)
                .containsExactly("maze/rule", "maze/table");
        assertThat(model.settled()).isTrue();
    }
}
