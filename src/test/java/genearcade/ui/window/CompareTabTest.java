package genearcade.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.CrossoverKind;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.ui.story.ViewState;
import genearcade.world.Level;
import genearcade.world.breakout.BreakoutLevel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CompareTabTest extends WindowTestBase {

    private void openCompare() throws Exception {
        open();
        press("#tab-compare");
        resize(1260, 620);
    }

    private void runToTheVerdict() {
        press("#run-comparison");
        Node start = lookup("#run-comparison").query();
        await(start::isVisible);
    }

    private List<ViewState> positions() {
        return onScreen(playback().tabState()::get).orElseThrow().positions();
    }

    private void clickResults(double across, double down) {
        Node table = lookup("#results .sketch").query();
        Bounds bounds = onScreen(() -> table.localToScreen(table.getLayoutBounds()));
        clickAt(new Point2D(
                bounds.getMinX() + across * bounds.getWidth(), bounds.getMinY() + down * bounds.getHeight()));
        settle();
    }

    @Test
    void itOpensReadyToRunAndEndsInAVerdictAndARunCanBeOpened() throws Exception {
        openCompare();
        assertThat(positions())
                .extracting(position -> position.run().setup().get(SettingKeys.ENCODING))
                .containsExactly(EncodingKind.values());
        assertThat(text("#verdict")).contains("100");
        shoot("compare-ready");
        press("#compare-budget", "1,000 games each");
        runToTheVerdict();
        assertThat(text("#verdict")).containsPattern("is ahead|no clear winner");
        shoot("small-compare");
        resize(1366, 768);
        shoot("compare");

        clickResults(0.78, 0.24);
        assertThat(position().run().setup().name()).isEqualTo("breakout/tape");
        assertThat(position().run().setup().get(SettingKeys.SEED)).isEqualTo(1);
        assertThat(position().run().justImproved() || position().atFirstSolve()).isTrue();
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "MAZE", mode = EnumSource.Mode.EXCLUDE)
    void theContendersOfTheOtherWorldsToo(WorldKind world) throws Exception {
        theContendersAreKeptLevelByGamesAndTheirChampionsAreTestedElsewhere(world);
    }

    @ParameterizedTest
    @EnumSource(names = "MAZE")
    void theContendersAreKeptLevelByGamesAndTheirChampionsAreTestedElsewhere(WorldKind world) throws Exception {
        openCompare();
        ComboBox<WorldKind> worlds = lookup("#compare-world").queryComboBox();
        act(() -> worlds.setValue(world));
        press("#next-step", "#next-step", "#next-step", "#next-step", "#next-step", "#back");
        for (ViewState position : positions()) {
            long games = position.run().generation().games();
            assertThat(games).isGreaterThanOrEqualTo(150);
            assertThat(games - position.trace().newborn().size()).isLessThan(200);
        }
        pass(1.5);
        shoot("compare-" + world.key());

        Level<?> home = moment().stageReplay().arena().level();
        chooseGround(1);
        Level<?> moved = moment().stageReplay().arena().level();
        chooseGround(2);
        assertThat(List.of(home, moved, moment().stageReplay().arena().level())).doesNotHaveDuplicates();
        assertThat(moment().stageReplay().crowd()).hasSize(1);
        pass(2);
        shoot("compare-" + world.key() + "-unseen");
    }

    @Tag("long")
    @Test
    void aSetupCanMeetItselfWithOneThingChanged() throws Exception {
        openCompare();
        press("#card-4 #remove", "#card-3 #remove");
        ComboBox<String> second = lookup("#contender-2").queryComboBox();
        act(() -> second.setValue("breakout/tape"));
        press("#compare-budget", "500 games each");
        runToTheVerdict();
        assertThat(text("#verdict")).isEqualTo("There is no winner: Tape (1) and Tape (2) are level.");

        press("#card-2 #contender-settings");
        ComboBox<CrossoverKind> crossover = lookup("#setting-crossover").queryComboBox();
        act(() -> crossover.setValue(CrossoverKind.NONE));
        press("#apply");
        runToTheVerdict();
        assertThat(positions())
                .extracting(position -> position.run().setup().get(SettingKeys.CROSSOVER))
                .containsExactly(CrossoverKind.TWO_POINT, CrossoverKind.NONE);
        assertThat(text("#verdict")).contains("Tape, edited (2)");
        shoot("compare-two");
        press("#add-contender");
        assertThat(positions()).hasSize(3);
    }

    @Tag("long")
    @Test
    void aCellOfTheOverviewOpensItsComparisonWhichCanBeCancelled() throws Exception {
        openCompare();
        press("#compare-view-overview");
        shoot("compare-overview");
        clickResults(0.9, 0.9);
        assertThat(position().run().setup().name()).isEqualTo("race/rule");
        Labeled verdict = lookup("#verdict").queryLabeled();
        await(() -> verdict.getText().matches("([6-9]|\\d\\d) of 100 runs are in.*"));
        press("#cancel-comparison");
        assertThat(text("#verdict")).startsWith("Cancelled after");
        shoot("compare-cancelled");
    }

    @Tag("long")
    @Test
    void everyNewPairingCanBeSteppedThroughInItsWorldsTab() throws Exception {
        open();
        for (String name : List.of(
                "breakout/table",
                "breakout/network",
                "breakout/rule",
                "platformer/network",
                "platformer/rule",
                "maze/tape",
                "maze/table",
                "maze/rule",
                "race/tape",
                "race/table",
                "race/network")) {
            press("#tab-" + name.split("/", -1)[0]);
            choose("#setup", name);
            resize(1260, 620);
            press("#next-generation");
            assertThat(position().run().generation())
                    .isEqualTo(Runs.of(
                                    Runs.setup(
                                            name,
                                            "seed=" + position().run().setup().get(SettingKeys.SEED)),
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
        Path file = Files.writeString(
                folder.resolve("my very own setup.yaml"),
                "world: breakout\nencoding: rule\npopulation: 8\nlevel: a wall of only three blocks.txt\n");
        open();
        resize(1260, 620);
        menu("menu-open", file.getFileName().toString());
        shoot("own-setup");
        press(
                "#tab-compare",
                "#compare-level",
                "a wall of onl…",
                "#contender-2",
                "my very own s…",
                "#compare-budget",
                "200 games each");
        runToTheVerdict();
        shoot("compare-own");
        String verdict = text("#verdict");
        String table = lookup("#results .sketch").query().getAccessibleText();
        Files.delete(folder.resolve("a wall of only three blocks.txt"));

        reopen();
        await(() -> text("#verdict").equals(verdict));
        assertThat(lookup("#results .sketch").query().getAccessibleText())
                .isEqualTo(table)
                .contains("my very own s…");
        assertThat(positions())
                .allSatisfy(position -> assertThat(
                                ((BreakoutLevel) position.run().setup().arena().level()).blockCount())
                        .isEqualTo(3));

        menu("menu-clear");
        press("#clear-answers", "#tab-compare");
        assertThat(positions())
                .extracting(position -> position.run().setup().get(SettingKeys.ENCODING))
                .containsExactly(EncodingKind.values());
    }

    private void chooseGround(int index) {
        ComboBox<?> ground = lookup("#ground").queryComboBox();
        act(() -> ground.getSelectionModel().select(index));
    }
}
