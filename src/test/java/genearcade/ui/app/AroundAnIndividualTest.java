package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.Generation;
import genearcade.evolution.population.Individual;
import genearcade.experiment.Runs;
import genearcade.experiment.landscape.Slice;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.toolkit.words.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A lesson tab's landscape, an individual's mutants and children, and the levels that it has not met. */
class AroundAnIndividualTest extends WindowTestBase {
    private void openLandscape(String setup) throws Exception {
        open(Optional.of(SetupLoader.open(setup)), 1);
        choose("#summary-kind", SummaryKind.LANDSCAPE);
        awaitWork("#landscape");
    }

    @Test
    void withTwoGenesTheLandscapeIsWholeAndAClickPlaysThatGenome() throws Exception {
        openLandscape("maze/two-genes");
        assertThat(text("#slice-title")).startsWith("The whole landscape");
        assertThat(sees("#slice-across")).isFalse();
        do {
            keys(KeyCode.N);
            shoot("landscape-" + viewState().phase().name().toLowerCase(Locale.ROOT));
        } while (!viewState().finished());
        Generation before = viewState().run().generation();

        clickAt(placeIn("#landscape .sketch", 0.6, 0.5));
        settle();

        Individual tried = stepData().stageReplay().lineup().focus().individual();
        Slice slice = Slice.of(viewState().run().setup(), tried.genome(), 0, 1);
        assertThat(IntStream.range(0, Slice.SIDE * Slice.SIDE)
                        .mapToObj(point -> slice.at(point % Slice.SIDE, point / Slice.SIDE)))
                .contains(tried.genome());
        assertThat(viewState().run().generation()).isEqualTo(before);
        shoot("landscape-click");
    }

    @ParameterizedTest
    @ValueSource(strings = "maze/rule")
    void withMoreGenesItSaysThroughWhomItIsCutAndAnyTwoCanBeChosen(String setup) throws Exception {
        openLandscape(setup);
        assertThat(text("#slice-title"))
                .startsWith("A slice through "
                        + Words.individual(viewState().population().get(0)));
        choose("#slice-up", 2);
        choose("#slice-across", 2);
        awaitWork("#landscape");
        assertThat(lookup("#slice-up").queryComboBox().getValue()).isEqualTo(0);
        resize(1260, 620);
        shoot("slice-" + setup.replace('/', '-'));

        choose("#setup", setup.replaceAll("/.*", "/table"));
        assertThat(sees("#landscape")).isFalse();
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"breakout/rule", "platformer/rule", "race/rule", "breakout/network"})
    void slicesOfTheOtherWorlds(String setup) throws Exception {
        withMoreGenesItSaysThroughWhomItIsCutAndAnyTwoCanBeChosen(setup);
    }

    @ParameterizedTest
    @ValueSource(strings = "maze/network")
    void anIndividualShowsItsMutantsItsChildrenAndUnseenLevels(String setup) throws Exception {
        open(Optional.of(SetupLoader.open(setup)), 3);
        String name = "around-" + setup.replace('/', '-');
        press("#look-inside", "#inspect-mutants");
        assertThat(text("#headline")).contains("of 100 mutants");
        enterAt("#breeding .diagram", 5);
        assertThat(onScreen(playback().runPlayers().get(0).pointed()::get)).hasValue(5);
        pass(8);
        shoot(name + "-mutants");
        press("#inspect-children");
        assertThat(text("#headline")).contains("of 100 children");
        pass(8);
        shoot(name + "-children");
        press("#inspect-unseen");
        pass(20);
        assertThat(text("#headline")).contains(text("#stage-measure").replace("solved: ", "solves "));
        shoot(name + "-unseen");
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "breakout/article",
                "breakout/table",
                "platformer/article",
                "platformer/table",
                "race/article",
                "maze/tape"
            })
    void aroundTheOtherEncodings(String setup) throws Exception {
        anIndividualShowsItsMutantsItsChildrenAndUnseenLevels(setup);
    }

    @Test
    void aRunOnManyLevelsIsSteppedThroughBesideItsUnseenCurve() throws Exception {
        open(Optional.of(Runs.setup("maze/table", "training-levels=4")), 8);
        choose("#summary-kind", SummaryKind.UNSEEN);
        awaitWork("#unseen-curves");
        assertThat(reading("#unseen-curves .sketch")).contains("Training levels", "Unseen levels", "Generation 8");
        do {
            keys(KeyCode.N);
            inspect("many levels " + viewState().phase(), false);
        } while (!viewState().finished());
        awaitWork("#unseen-curves");
        assertThat(reading("#unseen-curves .sketch")).contains("Generation 9");
        shoot("many-levels");
        press("#look-inside", "#inspect-training");
        pass(20);
        assertThat(text("#headline")).contains("of its 4 training levels");
        shoot("many-levels-wall");
    }
}
