package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.SelectionKind;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.wording.Language;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compare's question of which part does the work. */
class AblationWindowTest extends WindowTestBase {

    private void ask() throws Exception {
        open();
        press("#tab-compare", "#question-setting");
        choose("#sweep-setting-1", Optional.empty());
        awaitWork("#answer");
    }

    @Tag("long")
    @Test
    void theSixCarsAreTakenApartAndTheResultIsSavedAndItsRunsOpen() throws Exception {
        ask();
        String verdict = "The method needs selection, mutation and breeding, and shows no clear need for crossover.";
        assertThat(text("#verdict")).isEqualTo(verdict);
        assertThat(reading("#sweep .sketch"))
                .contains("The whole method", "Without selection", "clearly worse", "no clear change");
        assertThat(List.of(sees("#sweep-values-1"), sees("#sweep-setting-2"))).containsOnly(false);
        shoot("ablation");
        menu("menu-save-run", "parts.gaexp");
        assertThat(menu("menu-statistics", "runs.csv"))
                .content()
                .hasLineCount(1 + 5 * 20)
                .startsWith("\uFEFFpart,setup")
                .contains("selection=random");

        press("#compare-plan");
        choose("#sweep-seeds", 5);
        awaitWork("#answer");
        assertThat(text("#sweep-conditions")).contains("seeds 1–5");
        reopen();
        press("#question-setting");
        choose("#sweep-setting-1", Optional.empty());
        assertThat(text("#sweep-conditions")).contains("Six cars", "seeds 1–5");
        menu("menu-open", "parts.gaexp");
        assertThat(text("#verdict")).isEqualTo(verdict);

        press("#sweep-setting-1", "Population");
        assertThat(sees("#sweep-values-1")).isTrue();
        awaitWork("#answer");
        assertThat(text("#verdict")).contains("Population is best");
        choose("#sweep-setting-1", Optional.empty());
        assertThat(text("#verdict")).isEqualTo(verdict);

        enterAt("#sweep .sketch", 21);
        assertThat(viewState().run().setup().get(SettingKeys.SELECTION)).isEqualTo(SelectionKind.RANDOM);
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(Language.class)
    void allEightPartsFitASmallWindowAndAProjector(Language language) throws Exception {
        ask();
        useLanguage(language);
        press("#compare-plan");
        choose("#sweep-seeds", 10);
        choose("#sweep-world", WorldKind.PLATFORMER);
        choose("#sweep-budget", 500);
        choose("#sweep-setup", "platformer/article");
        awaitWork("#answer");
        resize(1260, 620);
        shoot("ablation-small-" + language.code());
        press("#compare-plan");
        project(1024, 768);
        shoot("ablation-projected-" + language.code());
    }
}
