package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.run.SummaryKind;
import genearcade.wording.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every tab on the screens that schools have. Whatever is clipped, shortened or overlapping fails it. */
class ScreenSizesTest extends WindowTestBase {

    @ParameterizedTest
    @CsvSource("1260, 620, ENGLISH")
    void everyTabFits(int width, int height, Language language) throws Exception {
        open();
        resize(width, height);
        useLanguage(language);
        String size = "size-" + width + "-" + language.code() + "-";
        keys(KeyCode.N);
        keys(KeyCode.N);
        shoot(size + "side-by-side");
        press("#tab-lessons");
        shoot(size + "lessons");
        for (WorldKind world : WorldKind.values()) {
            press("#tab-" + world.key());
            assertThat(List.of("#guide", "#stage", "#run", "#breeding", "#next-step"))
                    .allMatch(this::sees);
            do {
                keys(KeyCode.N);
                pass(3);
                if (viewState().phase() == Phase.CROSS) {
                    shoot(size + world.key());
                }
                inspect(size + world.key() + " " + viewState().phase(), true);
            } while (!viewState().finished());
        }
        press("#view-settings");
        choose("#summary-kind", SummaryKind.POPULATION);
        shoot(size + "settings");
        press("#tab-compare");
        shoot(size + "compare");
        press("#compare-lesson");
        shoot(size + "compare-lesson");
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("everySizeAndLanguage")
    void inEveryLanguage(int width, int height, Language language) throws Exception {
        everyTabFits(width, height, language);
    }

    static Stream<Arguments> everySizeAndLanguage() {
        return Stream.of(Language.values())
                .flatMap(language -> Stream.of(
                        Arguments.of(1024, 700, language),
                        Arguments.of(1260, 620, language),
                        Arguments.of(1366, 768, language),
                        Arguments.of(1920, 1080, language)));
    }

    /** The first release gave it 14% at 1366 by 768. */
    @Test
    void theGameHasAQuarterOfTheWindowAndAFifthOfTheSmallestLaptops() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 2);
        assertThat(shareOfTheGame()).isGreaterThan(0.26);
        resize(1260, 620);
        assertThat(shareOfTheGame()).isGreaterThan(0.2);
    }

    private double shareOfTheGame() {
        Region stage = lookup("#stage .sketch").query();
        return stage.getWidth() * stage.getHeight() / (scene().getWidth() * scene().getHeight());
    }
}
