package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.SettingKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compare's question of whether a setting matters. */
class SweepWindowTest extends WindowTestBase {
    private void ask() throws Exception {
        open();
        press("#tab-compare", "#question-setting");
    }

    @Tag("long")
    @Test
    void itOpensOnTooLittleAndTooMuchMutationAndIsThereAgainTheNextDay() throws Exception {
        ask();
        awaitWork("#answer");
        assertThat(text("#verdict"))
                .isEqualTo("Mutation rate is best at 0.01. The lower and the higher values tried are clearly worse.");
        shoot("sweep");
        Files.copy(
                menu("picture-sweep", "slide.png"),
                Files.createDirectories(Path.of("target", "screens")).resolve("sweep-slide.png"),
                StandardCopyOption.REPLACE_EXISTING);

        reopen();
        press("#question-setting");
        assertThat(sees("#cancel-comparison")).isFalse();
        assertThat(text("#verdict")).startsWith("Mutation rate is best at 0.01.");
    }

    @Tag("long")
    @Test
    void valuesAndAFirstSeedAreTypedAndASecondSettingGivesAHeatMapWhoseRunsOpen() throws Exception {
        ask();
        resize(1260, 620);
        press("#compare-plan");
        choose("#sweep-budget", 200);
        choose("#sweep-seeds", 5);
        type("#first-seed", "４１");
        type("#sweep-values-1", "0.3, lots");
        assertThat(text("#notice")).contains("mutation-rate must be", "'lots'");
        type("#sweep-values-1", "0.3, 0.01");
        awaitWork("#answer");
        assertThat(sees("#notice")).isFalse();
        assertThat(text("#sweep-conditions")).contains("Maze", "Hairpins", "seeds 41–45", "200 games");
        shoot("sweep-plan");

        press("#sweep-setting-2", "Population");
        type("#sweep-values-2", "10, 30");
        awaitWork("#answer");
        shoot("sweep-map");
        assertThat(menu("menu-statistics", "runs.csv"))
                .content()
                .hasLineCount(21)
                .startsWith("\uFEFFmutation-rate,population,setup");
        enterAt("#sweep .sketch", 3);

        assertThat(viewState().run().setup().get(SettingKeys.MUTATION_RATE)).isEqualTo(0.3);
        assertThat(viewState().run().setup().get(SettingKeys.POPULATION)).isEqualTo(30);
        assertThat(viewState().run().setup().get(SettingKeys.SEED)).isBetween(41, 45);
    }
}
