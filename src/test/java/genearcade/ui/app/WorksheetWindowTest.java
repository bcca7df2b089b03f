package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.settings.SelectionKind;
import genearcade.ui.picture.stage.Scores;
import genearcade.ui.picture.stage.WorldLook;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A teacher prints worksheets, and a student does what one says. */
@Tag("long")
class WorksheetWindowTest extends WindowTestBase {

    private Element saveSecondKey(int offer) throws IOException {
        menu("menu-worksheets");
        act(() -> lookup("#worksheet-run").queryComboBox().getSelectionModel().select(offer));
        act(() -> lookup("#worksheet-seed").queryTextInputControl().setText("４０"));
        type("#worksheet-copies", "many");
        assertThat(text("#worksheet-fault")).contains("1 to 200");
        shoot("worksheet-sheet");
        dialogs.answer(folder.resolve("class.html"));
        type("#worksheet-copies", "3");
        assertThat(text("#message")).contains("class-key.html");
        press("#close-sheet");
        assertThat(Jsoup.parse(folder.resolve("class.html")).select(".side")).hasSize(6);
        return Jsoup.parse(folder.resolve("class-key.html")).select(".key").get(1);
    }

    private void seeTheGenerationOf(Element key) {
        press("#next-step");
        shoot("worksheet-in-the-window");
        WorldLook look = stepData().stageReplay().look();
        assertThat(viewState().run().generation().trace().births().stream()
                        .map(birth -> Stream.of(
                                        Stream.of(
                                                        birth.child(),
                                                        birth.parents().a(),
                                                        birth.parents().b())
                                                .map(Words::individual),
                                        IntStream.range(0, 12)
                                                .mapToObj(gene -> look.actionName((int) birth.child()
                                                                .genome()
                                                                .gene(gene))
                                                        .substring(0, 1)
                                                        .toUpperCase(Locale.ROOT)),
                                        Stream.of(Scores.of(viewState().run().setup())
                                                .brief(birth.child().fitness())))
                                .flatMap(cells -> cells)
                                .collect(Collectors.joining(" "))))
                .containsExactlyElementsOf(key.select(".child").eachText());
    }

    @Test
    void itsSeedGivesItsGenerationInStartHere() throws Exception {
        open();
        Element key = saveSecondKey(0);
        press("#tab-lessons", "#open-lesson-start");
        type("#seed", "41");
        seeTheGenerationOf(key);
    }

    @Test
    void aWheelsSheetGivesItsGenerationInTheMazeTab() throws Exception {
        open();
        press("#tab-maze");
        Element key = saveSecondKey(1);
        assertThat(Jsoup.parse(folder.resolve("class.html"))
                        .select(".side")
                        .get(3)
                        .text())
                .contains(
                        "the setup “Six cars” and the level “" + Words.say("level.meander") + "”",
                        "the seed 41",
                        "Set “Selection: Roulette”");
        choose("#setup", "maze/six-cars");
        choose("#level", "meander");
        type("#seed", "41");
        choose(reveal("selection"), SelectionKind.ROULETTE);
        press("#apply");
        seeTheGenerationOf(key);
    }

    @Test
    void itsDialogFitsInEveryLanguage() throws Exception {
        open();
        resize(1260, 620);
        press("#tab-race");
        for (Language language : Language.values()) {
            useLanguage(language);
            menu("menu-worksheets");
            shoot("worksheet-sheet-" + language.code());
            press("#close-sheet");
        }
    }
}
