package genearcade.experiment.history;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.CrossoverKind;
import genearcade.experiment.settings.MutationKind;
import genearcade.experiment.settings.SelectionKind;
import genearcade.experiment.settings.Setup;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphStats;

/** JOL walks the real objects, so these figures depend on no garbage collector. */
class MemoryEstimateTest {

    @BeforeAll
    static void letJolIntoRecords() {
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
        System.setProperty("jol.skipDynamicAttach", "true");
    }

    static Stream<String> everyOperator() {
        String tape = "maze/tape level=corridor window=false tape-length=200 ";
        return Stream.of(
                        Stream.of(SelectionKind.values()).map(kind -> "maze/rule level=corridor selection=" + kind),
                        Stream.of(CrossoverKind.values()).map(kind -> "breakout/network crossover=" + kind),
                        Stream.of(MutationKind.values())
                                .map(kind -> switch (kind) {
                                            case NUDGE -> "maze/rule level=corridor ";
                                            case NEW_ENDING -> "platformer/explorer ";
                                            default -> tape;
                                        }
                                        + "mutation=" + kind),
                        Stream.of(
                                tape + "mutation-rate=1",
                                tape + "scheme=random-search",
                                "maze/rule level=corridor tournament-size=150",
                                "breakout/article",
                                "breakout/table",
                                "breakout/table training-levels=4",
                                "breakout/rule training-levels=4",
                                "platformer/table"))
                .flatMap(lines -> lines)
                .map(line -> line.replace('_', '-'));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("everyOperator")
    void theEstimateHoldsForEveryOperator(String line) {
        theEstimateIsWithinHalfAgainOfTheHeap(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakout/article", "maze/article", "race/article"})
    void theEstimateIsWithinHalfAgainOfTheHeap(String line) {
        String[] words = (line + " population=150").split(" ", -1);
        Setup setup = Runs.setup(words[0], Arrays.copyOfRange(words, 1, words.length));
        HistoryCursor cursor = HistoryCursor.start(setup, Runs.ONE_THREAD);
        // It ends at a generation that is kept whole, so that the tip is nothing extra.
        while (cursor.run().generation().counts().individuals() + cursor.run().number() - 1 < 150 + 2_000) {
            cursor = cursor.next(Runs.ONE_THREAD);
        }
        long real = GraphStats.parseInstance(cursor.timeline()).totalSize()
                - GraphStats.parseInstance(setup).totalSize();

        assertThat((double) cursor.timeline().bytesAfter(0) / real).as(line).isBetween(1 / 1.5, 1.5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maze/rule level=corridor selection=roulette",
                "maze/rule level=corridor selection=rank",
                "platformer/whole-tape mutation-rate=1 tape-length=300"
            })
    void aGenerationTakesAFewGenomesAndRecordsForEachIndividual(String line) {
        String[] words = (line + " population=1000").split(" ", -1);
        Run run = Runs.of(Runs.setup(words[0], Arrays.copyOfRange(words, 1, words.length)), 2);

        assertThat(GraphStats.parseInstance(run.generation()).totalSize() / 1_000)
                .isLessThan(3 * run.generation().fittest().genome().bytes() + 1_000);
    }
}
