package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.picture.step.ViewState;
import genearcade.world.breakout.BreakoutLevel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compare's question of which is quickest, and what it shares with the others. */
class CompareTabTest extends WindowTestBase {
    private void openCompare() throws Exception {
        open();
        press("#tab-compare", "#question-quickest");
        resize(1260, 620);
    }

    /** Of the contenders, as the question about their genes plays them. */
    private List<ViewState> viewStates() {
        press("#question-encodings");
        return onScreen(playback().tabState()::get).orElseThrow().viewStates();
    }

    @Test
    void itRunsAtOnceAndEndsInAVerdictThatCanBeSavedAndARunCanBeOpened() throws Exception {
        openCompare();
        choose("#compare-level", "narrows");
        choose("#compare-budget", 200);
        press("#compare-plan");
        awaitWork("#answer");

        String verdict = text("#verdict");
        assertThat(verdict).containsPattern("clearly|No clear winner").contains("random search");
        assertThat(sees("#run-comparison")).isFalse();
        shoot("small-compare");
        press("#compare-view-results");
        assertThat(text("#results-note")).contains("corrected for the 10 pairs");
        String table = reading("#results .sketch");
        shoot("compare-table");
        press("#compare-view-curves");
        shoot("compare-curves");
        Path saved = menu("menu-save-run", "four.gaexp");
        assertThat(menu("menu-statistics", "runs.csv"))
                .content()
                .hasLineCount(81)
                .contains("scheme=random-search");

        choose("#compare-seeds", 5);
        menu("menu-open", saved.getFileName().toString());
        press("#compare-view-results");
        assertThat(sees("#cancel-comparison")).isFalse();
        assertThat(text("#verdict")).isEqualTo(verdict);
        assertThat(reading("#results .sketch")).isEqualTo(table);

        press("#compare-view-runs");
        enterAt("#results .sketch", 2);
        assertThat(viewState().run().setup().name()).isEqualTo("maze/tape");
        assertThat(viewState().run().setup().get(SettingKeys.SEED)).isEqualTo(3);
        assertThat(viewState().run().number() == 1 || viewState().run().justImproved())
                .isTrue();
    }

    @Tag("long")
    @Test
    void aSetupCanMeetItselfAndEachIsNamedByWhatDiffers() throws Exception {
        openCompare();
        press("#card-4 #remove", "#card-3 #remove");
        choose("#contender-2", "maze/tape");
        awaitWork("#answer");
        assertThat(text("#verdict")).startsWith("There is no winner: Tape (1) and Tape (2) are level.");

        press("#card-2 #contender-settings");
        TextInputControl population = lookup("#setting-population").query();
        act(() -> population.setText("300"));
        press("#apply");
        awaitWork("#answer");

        assertThat(text("#verdict")).contains("Population 10");
        assertThat(reading("#results .sketch")).contains("Population 10", "Population 300");
        assertThat(menu("menu-statistics", "runs.csv")).content().contains(",population=10\r", ",population=300\r");
        shoot("compare-two");
        Files.copy(
                menu("picture-results", "slide.png"),
                Files.createDirectories(Path.of("target", "screens")).resolve("compare-slide.png"),
                StandardCopyOption.REPLACE_EXISTING);

        press("#add-contender");
        assertThat(viewStates()).hasSize(3);
    }

    @Tag("long")
    @Test
    void aCellOfTheOverviewOpensItsComparisonWhichCanBeCancelled() throws Exception {
        openCompare();
        press("#compare-view-overview");
        shoot("compare-overview");

        enterAt("#results .sketch", 15);

        assertThat(text("#compare-plan")).startsWith("Race");
        Labeled verdict = lookup("#verdict").queryLabeled();
        await(() -> verdict.getText().matches("([6-9]|\\d\\d) of 80 runs are in.*"));
        press("#cancel-comparison");
        assertThat(text("#verdict")).startsWith("Cancelled after");
        assertThat(sees("#run-comparison")).isTrue();
        shoot("compare-cancelled");
    }

    @Test
    void aSetupBringsItsTrainingLevelsAndTheNextOneIsBackOnTheTabsLevel() throws Exception {
        open(Optional.of(Runs.setup("maze/table", "level=room")), 1);
        choose("#setup", "maze/generalist");
        assertThat(viewState().run().setup().levelNames())
                .isEqualTo(SetupLoader.open("maze/generalist").levelNames());

        choose("#setup", "maze/table");
        assertThat(viewState().run().generation())
                .isEqualTo(Runs.of(Runs.setup("maze/table", "level=room"), 1).generation());
    }

    @Tag("long")
    @Test
    void everyNewPairingCanBeSteppedThroughInItsWorldsTab() throws Exception {
        open();
        for (String name : BuiltInContent.setupNames().stream()
                .filter(any -> any.matches(".*/(table|network|rule|tape|generalist)"))
                .toList()) {
            press("#tab-" + name.split("/", -1)[0]);
            choose("#setup", name);
            resize(1260, 620);
            press("#next-generation");

            assertThat(viewState().run().generation())
                    .isEqualTo(Runs.of(
                                    Runs.setup(
                                            name,
                                            "seed=" + viewState().run().setup().get(SettingKeys.SEED)),
                                    2)
                            .generation());
            pass(1);
            shoot("pairing-" + name.replace('/', '-'));
            press("#phase-cross");
            shoot("pairing-" + name.replace('/', '-') + "-cross");
        }
    }

    @Tag("long")
    @Test
    void aUsersOwnSetupAndLevelAreComparedAndFoundAgain() throws Exception {
        Files.writeString(folder.resolve("a wall of only three blocks.txt"), "angle: 5\n###............\n");
        Files.writeString(
                folder.resolve("my very own setup.yaml"),
                "world: breakout\nencoding: rule\npopulation: 8\nlevel: a wall of only three blocks.txt\n");
        open();
        resize(1260, 620);
        menu("menu-open", "my very own setup.yaml");
        shoot("own-setup");
        press("#tab-compare", "#question-quickest");
        choose("#compare-world", WorldKind.BREAKOUT);
        press(
                "#compare-level",
                "a wall of onl…",
                "#contender-2",
                "my very own s…",
                "#compare-budget",
                "200 games each");
        awaitWork("#answer");
        shoot("compare-own");
        String verdict = text("#verdict");
        String runs = reading("#results .sketch");

        Files.delete(folder.resolve("a wall of only three blocks.txt"));
        reopen();
        press("#question-quickest");
        await(() -> text("#verdict").equals(verdict));

        assertThat(reading("#results .sketch")).isEqualTo(runs).contains("my very own s…");
        assertThat(viewStates())
                .allSatisfy(viewState -> assertThat(
                                ((BreakoutLevel) viewState.run().setup().arena().level()).blockCount())
                        .isEqualTo(3));

        menu("menu-clear");
        press("#clear-answers", "#tab-compare");
        assertThat(viewStates())
                .extracting(viewState -> viewState.run().setup().get(SettingKeys.ENCODING))
                .containsExactly(EncodingKind.values());
    }
}
