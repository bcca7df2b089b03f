package genearcade.files.hand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.hand.HandChoice;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Refusal;
import genearcade.files.OpenedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run bred by hand follows the algorithm's rules, and its file gives it back or says what is wrong. */
class StoredHandRunTest {
    private static final HandRun START = HandRun.start(Runs.setup("maze/six-cars", "seed=697"), Runs.ONE_THREAD);

    @TempDir
    Path folder;

    /** So many children: every fourth is left to chance. */
    private static HandRun bred(int children) {
        SplittableRandom random = new SplittableRandom(children);
        HandRun run = START;
        for (int child = 0; child < children; child++) {
            run = child % 4 == 3
                    ? run.leaveToChance()
                    : run.breed(new HandChoice(
                            random.nextInt(6),
                            random.nextInt(6),
                            random.nextInt(1, 12),
                            child % 2 == 0 ? OptionalInt.of(random.nextInt(12)) : OptionalInt.empty()));
            run = run.replacingParents();
        }
        return run;
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static HandRun open(Path file) {
        return ((OpenedFile.OfHandRun) OpenedFile.open(file, Runs.ONE_THREAD, share -> {})).run();
    }

    @Test
    void aChildHasTheChosenGenesAndCostsOneGame() {
        List<Individual> cars = START.parents().population();
        HandRun run = START.breed(new HandChoice(2, 0, 5, OptionalInt.of(7)));
        Individual child = run.children().get(0).birth().child();
        for (int gene = 0; gene < 12; gene++) {
            double inherited = cars.get(gene < 5 ? 2 : 0).genome().gene(gene);
            assertThat(child.genome().gene(gene)).isEqualTo(gene == 7 ? 1 - inherited : inherited);
        }
        assertThat(child.evaluation()).isEqualTo(START.setup().task().evaluate(child.genome()));
        assertThat(List.of(child.id(), child.games(), (long) run.games())).containsOnly(7L);
    }

    @Test
    void leftWhollyToChanceItIsTheAlgorithmsOwnRun() {
        HandRun run = START;
        while (run.parents().number() < 17) {
            run = run.leaveToChance().replacingParents();
        }
        Run ordinary = Runs.of(START.setup(), 17);
        assertThat(run.parents().population()).isEqualTo(ordinary.generation().population());
        assertThat(run.yours().cars()).isEqualTo(run.algorithm().cars().subList(0, 102));
        assertThat(run.algorithm().solvedAfter())
                .hasValue((int) ordinary.solver().orElseThrow().games());
        assertThat(run.algorithm().bestAfter(102))
                .isEqualTo(ordinary.best().individual().fitness());
        assertThat(run.byHand()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 6, 15, HandRun.MOST_CHILDREN})
    void itOpensAsItWasSavedUnderAnyNameAndAfterAnEditor(int children) throws IOException {
        HandRun run = bred(children);
        String edited = "\uFEFF" + StoredHandRun.json(run).replace(",\"", ",\r\n  \"");
        for (Path file : List.of(file("a.gahand", StoredHandRun.json(run)), file("a.txt", edited))) {
            HandRun opened = open(file);
            assertThat(opened.yours()).isEqualTo(run.yours());
            assertThat(opened.parents().population()).isEqualTo(run.parents().population());
            assertThat(opened.children().stream().map(HandRun.Bred::choice))
                    .isEqualTo(run.children().stream().map(HandRun.Bred::choice).toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format":1          | "format":2          | format 2
            "cut":\\d+           | "cut":12            | car #7: the cut must be after gene 1 to 11
            "flip":\\d+          | "flip":-1           | car #7: the cut must be
            "parents":\\[\\d+     | "parents":[7        | car #7 needs two parents from #1 to #6
            "parents":\\[\\d+,    | "parents":[         | car #7 needs two parents
            "parents":\\[\\d+     | "parents":[null     | damaged
            ("car":.*?"fitness":)[\\d.]+ | $1100.0    | car #7 comes out as
            "seed":"697"        | "seed":"698"        | its first six cars
            "population":"6"    | "population":"7"    | not of the six cars
            ,"children".*       | }                   | damaged
            "founders".*        | "fo                 | damaged
            """)
    void aBadFileIsRefusedWithItsNameAndTheCause(String pattern, String replacement, String cause) throws IOException {
        Path file = file("bad.gahand", StoredHandRun.json(bred(3)).replaceFirst(pattern, replacement));
        assertThatThrownBy(() -> open(file)).isInstanceOf(Refusal.class).hasMessageContainingAll("bad.gahand", cause);
    }

    @Test
    void tooManyChildrenAreRefusedBeforeAnyPlays() throws IOException {
        String child = "{\"parents\":[],\"cut\":0,\"flip\":0,\"car\":{\"genes\":\"\",\"fitness\":0}}";
        Path file = file(
                "long.gahand",
                StoredHandRun.json(START)
                        .replace(
                                "\"children\":[",
                                "\"children\":[" + String.join(",", Collections.nCopies(595, child))));
        assertThatThrownBy(() -> open(file)).hasMessageContaining("595 children, and the most is 594");
    }
}
