package genearcade.ui.app;

import genearcade.experiment.Runs;
import genearcade.ui.run.SummaryKind;
import genearcade.wording.Language;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The screens of a run whose cars evolve, on the screens that schools have. */
@Tag("long")
class BodyScreensFitTest extends WindowTestBase {
    @ParameterizedTest
    @MethodSource("everySizeAndLanguage")
    void everyScreenFits(Language language, int width, int height, boolean projector) throws Exception {
        open(Optional.of(Runs.setup("race/bodies", "generations=12")), 1);
        act(() -> userStore.prefer(
                now -> now.looking(looks -> looks.withReducedMotion(true).withDark(language == Language.CHINESE))));
        useLanguage(language);
        choose("#summary-kind", SummaryKind.POPULATION);
        if (projector) {
            project(width, height);
        } else {
            resize(width, height);
        }
        Consumer<String> shoot =
                screen -> shoot("bodies-" + screen + "-" + language.code() + (projector ? "-projector-" : "-") + width);
        shoot.accept("founders");
        do {
            keys(KeyCode.N);
            shoot.accept(viewState().phase().name().toLowerCase(Locale.ROOT));
        } while (!viewState().finished());
        if (!projector) {
            act(() -> playback().commands().runTo(5));
            press("#look-inside", "#inspect-tree");
            shoot.accept("tree");
        }
        press("#screen-two_tracks");
        shoot.accept("tracks");
        press("#swap-tracks");
        shoot.accept("swap");
        press("#play");
        shoot.accept("adapted");
        press("#screen-garage", "#race-it");
        shoot.accept("garage");
        press("#add-car");
        shoot.accept("added");
        keys(KeyCode.G);
        press("#screen-parade");
        shoot.accept("parade");
    }

    static Stream<Arguments> everySizeAndLanguage() {
        return Stream.of(Language.values())
                .flatMap(language -> Stream.of(
                        Arguments.of(language, 1024, 700, false),
                        Arguments.of(language, 1260, 620, false),
                        Arguments.of(language, 1920, 1080, false),
                        Arguments.of(language, 1024, 768, true),
                        Arguments.of(language, 1920, 1080, true)));
    }
}
