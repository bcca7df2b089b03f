package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.breeding.Diagram;
import genearcade.ui.playback.Playback;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.SketchCanvas;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.controlsfx.control.CheckComboBox;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest extends WindowTestBase {

    private boolean offered(String key) {
        unfold("#setting-weights");
        return rowOf(key).isVisible();
    }

    private List<String> options(String key) {
        return lookup("#setting-" + key).queryComboBox().getItems().stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void thePanelOffersWhatFitsMarksWhatDiffersAndResets() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        resize(1260, 620);
        press("#view-settings");
        assertThat(onScreen(() ->
                        lookup(".setting").match(Node::isVisible).lookup(".heading").queryAllAs(Label.class).stream()
                                .map(Label::getText)
                                .toList()))
                .startsWith("Population", "Mutation rate")
                .containsSubsequence("Crossover", "Selection", "Fitness")
                .hasSizeLessThan(9);
        assertThat(offered("window")).isFalse();
        assertThat(options("crossover")).containsExactly("UNIFORM", "ONE_POINT", "TWO_POINT", "K_POINT", "NONE");
        assertThat(lookup("#apply").query().isDisabled()).isTrue();

        press(reveal("weights"), "Real numbers");
        assertThat(offered("weight-bits")).isFalse();
        assertThat(options("crossover")).contains("BLEND", "BLX");
        assertThat(lookup("Changed from Binary").query().isVisible()).isTrue();
        shoot("settings-maze");
        press(reveal("crossover"), "BLX-α");
        type(reveal("population"), "24");
        assertThat(viewState().run().generation().population()).hasSize(10);

        press("#apply", "#next-generation");
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of(
                                Runs.setup(
                                        "maze/article",
                                        "weights=real",
                                        "mutation=nudge",
                                        "crossover=blx",
                                        "population=24"),
                                2)
                        .generation());

        press("#reset", "#apply");
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of("maze/article", 1).generation());
    }

    @Test
    void aValueThatCannotRunIsExplainedAndLeavesTheRunAlone() throws Exception {
        open(Optional.of(SetupLoader.open("platformer/article")), 2);
        press("#view-settings");
        type(reveal("mutation-rate"), "1.5");
        assertThat(text("#settings-fault"))
                .isEqualTo("Mutation rate must be a number from 0 to 1, with a point for decimals.");
        shoot("settings-fault");
        type(reveal("mutation-rate"), "0.02");
        type(reveal("elites"), "100");
        assertThat(text("#settings-fault")).contains("Elites", "at least 101");
        assertThat(lookup("#apply").query().isDisabled()).isTrue();
        assertThat(viewState().run().number()).isEqualTo(2);

        press("#reset");
        press(reveal("pit-rule") + " .thumb-area");
        CheckComboBox<Integer> firstActions = lookup(reveal("first-actions")).query();
        act(() -> firstActions.getCheckModel().toggleCheckState(Integer.valueOf(8)));
        shoot("settings-platformer");
        press("#apply");
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of(Runs.setup("platformer/headlong", "first-actions=2,10"), 1)
                        .generation());
    }

    @Tag("long")
    @Test
    void aTabPicksItsSetupFromAListAndTheTableHasItsOwnPictures() throws Exception {
        open(Optional.of(SetupLoader.open("platformer/article")), 1);
        resize(1260, 620);
        press("#setup", "Lookup table", "#next-generation");
        assertThat(viewState().run().generation().fittest())
                .isEqualTo(Runs.of("platformer/table", 2).generation().fittest());
        press("#view-settings");
        assertThat(text("#setup-line")).contains("65,536 situations");
        press("#forward-10");
        choose("#summary-kind", SummaryKind.DIVERSITY);
        for (String phase : List.of("cross", "mutate", "play")) {
            press("#phase-" + phase);
            pass(4);
            shoot("table-" + phase);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"platformer/article, dead-end, 25", "maze/article, room, 60", "breakout/article, article, 900"})
    void theChartsOfTheOtherWorldsToo(String name, String level, int generation) throws Exception {
        theChartShowsDiversityAndTheWorldsMeasure(name, level, generation);
    }

    @ParameterizedTest
    @CsvSource("race/article, twisty, 10")
    void theChartShowsDiversityAndTheWorldsMeasure(String name, String level, int generation) throws Exception {
        open(Optional.of(Runs.setup(name, "level=" + level)), generation);
        resize(1260, 620);
        choose("#summary-kind", SummaryKind.DIVERSITY);
        assertThat(chartTexts()).anyMatch(text -> text.matches("Diversity: \\d+% of generation 1’s"));
        shoot("diversity-" + name.split("/", -1)[0]);
        choose("#summary-kind", SummaryKind.MEASURE);
        assertThat(chartTexts())
                .anyMatch(text -> name.startsWith("breakout")
                        ? text.startsWith("for standing still")
                        : text.equals(
                                "dashed: its " + stepData().stageReplay().look().measureName()));
        shoot("measure-" + name.split("/", -1)[0]);
    }

    @Tag("long")
    @Test
    void everyOperatorHasItsAnimation() throws Exception {
        record Case(String name, String phase, String says, String setup, String changes) {}
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        resize(1260, 620);
        for (Case shown : List.of(
                new Case("roulette", "select", "slices by fitness", "maze/article", "selection=roulette"),
                new Case("rank", "select", "slices by place", "maze/network", "selection=rank"),
                new Case("uniform", "cross", "A coin", "breakout/article", "crossover=uniform"),
                new Case("none", "cross", "no crossover", "race/article", "crossover=none"),
                new Case("blx", "cross", "beyond", "race/blx", "seed=1"),
                new Case("cut-rule", "cross", "Two cuts", "race/article", "crossover=two-point"),
                new Case("gray", "cross", "One cut", "maze/article", "weights=gray"),
                new Case(
                        "real-blend",
                        "cross",
                        "between",
                        "maze/network",
                        "weights=real mutation=nudge crossover=blend"),
                new Case(
                        "real-nudge",
                        "mutate",
                        "struck",
                        "maze/network",
                        "weights=real mutation=nudge mutation-rate=0.1"),
                new Case("real-play", "play", "The best ★", "maze/article", "weights=real mutation=nudge seed=2"),
                new Case("window-at-end", "window", "played until", "breakout/tape", "seed=1"),
                new Case("gap-race", "replace", "wheel", "race/article", "scheme=minimal-gap"))) {
            Setup setup = Runs.setup(shown.setup(), shown.changes().split(" ", -1));
            press("#tab-" + setup.get(SettingKeys.WORLD).key());
            Playback playback = playback();
            act(() -> playback.commands().restart(any -> setup));
            press("#next-generation", "#phase-" + shown.phase());
            assertThat(Diagram.of(stepData()).description()).as(shown.name()).contains(shown.says());
            shoot("operator-" + shown.name());
        }
    }

    private List<String> chartTexts() {
        SketchCanvas chart = lookup("#chart .sketch").query();
        return onScreen(
                () -> chart.inscriptions().stream().map(Pen.Inscription::text).toList());
    }
}
