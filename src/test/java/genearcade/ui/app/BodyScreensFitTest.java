package genearcade.ui.app;

import genearcade.files.setup.SetupLoader;
import genearcade.ui.run.bodies.BodyScreen;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The screens of a run whose cars evolve, on the screens that schools have. */
@Tag("long")
class BodyScreensFitTest extends WindowTestBase {
    @ParameterizedTest
    @EnumSource
    void everyScreenFits(Language language) throws Exception {
        open(Optional.of(SetupLoader.open("race/bodies")), 50);
        act(() -> userStore.prefer(now -> now.looking(looks -> looks.withReducedMotion(true))));
        useLanguage(language);
        press("#view-population");
        inEverySize("population");
        choose("#screen", BodyScreen.TWO_TRACKS);
        inEverySize("tracks");
        press("#swap-tracks");
        inEverySize("swap");
        press("#play");
        inEverySize("adapted");
        choose("#screen", BodyScreen.GARAGE);
        press("#race-it");
        inEverySize("garage");
        press("#add-car");
        inEverySize("added");
        press("#next-generation");
        choose("#screen", BodyScreen.PARADE);
        inEverySize("parade");
        act(() -> playback().commands().goTo(1));
        do {
            keys(KeyCode.N);
            inEverySize(viewState().phase().name().toLowerCase(Locale.ROOT));
        } while (!viewState().finished());
        act(() -> playback().commands().goTo(5));
        press("#look-inside", "#inspect-tree");
        inEverySize("tree");
    }

    private void inEverySize(String screen) {
        String name = "bodies-" + screen + "-" + Words.language().code() + "-";
        for (int[] size : new int[][] {{1024, 700}, {1260, 620}, {1920, 1080}, {1366, 768}}) {
            resize(size[0], size[1]);
            shoot(name + size[0]);
        }
        project(1024, 768);
        shoot(name + "projector-1024");
        resize(1920, 1080);
        shoot(name + "projector-1920");
        keys(KeyCode.F5);
        resize(1366, 768);
    }
}
