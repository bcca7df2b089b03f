package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.ui.playback.InStepSequence;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProjectorTest extends WindowTestBase {
    private static final double SMALLEST_AT_768 = 22;

    private void look(String name) {
        shoot(name);
        assertThat(onScreen(() -> Legibility.smallestType(scene().getRoot())))
                .as(name)
                .isGreaterThanOrEqualTo(SMALLEST_AT_768);
        assertThat(sees(".stage")).as(name + " shows the game").isTrue();
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource("1366, ENGLISH")
    void everyTabShowsTheGameAndOnePictureInLargeType(int width, Language language) throws Exception {
        open();
        useLanguage(language);
        project(width, 768);
        String name = "projector-" + width + "-" + language.code() + "-";
        for (Phase phase : InStepSequence.PHASES) {
            keys(KeyCode.N);
            look(name + "side-by-side-" + phase.name().toLowerCase(Locale.ROOT));
            assertThat(sees(".diagram")).isTrue();
        }
        keys(KeyCode.DIGIT3);
        assertThat(text("#breeding .headline")).startsWith(Words.say("world.maze"));
        for (WorldKind world : WorldKind.values()) {
            keys(KeyCode.SHORTCUT, KeyCode.valueOf("DIGIT" + (3 + LessonTopic.ALL.indexOf(LessonTopic.of(world)) - 1)));
            do {
                keys(KeyCode.N);
                look(name + world.key() + "-" + viewState().phase().name().toLowerCase(Locale.ROOT));
                assertThat(sees(".diagram")).isTrue();
            } while (!viewState().finished());
        }
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        look(name + "compare");
        assertThat(sees("#probe-play")).isTrue();
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"1366, JAPANESE", "1366, CHINESE", "1024, ENGLISH"})
    void alsoInOtherLanguagesAndOnAnOlderProjector(int width, Language language) throws Exception {
        everyTabShowsTheGameAndOnePictureInLargeType(width, language);
    }

    @Test
    void whileAPredictionIsPlayedOutThePageNoLongerAsksForAVote() throws Exception {
        open();
        press("#tab-lessons", "#open-lesson-start");
        project(1366, 768);
        while (!sees("#question") || !text("#step-title").equals("Was it only luck?")) {
            press("#continue");
        }
        press("#continue");
        assertThat(text("#remark")).startsWith("Press a number");

        assertThat(onScreen(() -> {
                    Button onward = lookup("#continue").queryButton();
                    onward.fire();
                    return List.of(
                            onward.getText(), lookup("#remark").queryLabeled().getText());
                }))
                .containsExactly("Running…", "");
        settle();
        assertThat(sees("#outcome")).isTrue();
        assertThat(text("#continue")).isNotEqualTo("Running…");
    }

    @Test
    void aClickerWithArrowsGoesOnWithNoNumberAndBlanksTheScreen() throws Exception {
        open();
        press("#tab-lessons", "#open-lesson-start");
        project(1366, 768);
        while (!sees("#question")) {
            keys(KeyCode.RIGHT);
        }
        assertThat(text("#option-2")).startsWith("2");
        String asking = text("#step-title");

        keys(KeyCode.B);
        assertThat(sees("#blank")).isTrue();
        keys(KeyCode.LEFT);
        assertThat(sees("#blank")).isFalse();
        assertThat(text("#step-title")).isEqualTo(asking);

        for (int presses = 0; presses < 5 && !sees("#outcome"); presses++) {
            keys(KeyCode.RIGHT);
        }
        assertThat(sees("#outcome")).isTrue();
        keys(KeyCode.LEFT);
        assertThat(text("#step-title")).isNotEqualTo(asking);
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = "ENGLISH")
    void theTourIsGivenWithPageDownAndNumberKeysAlone(Language language) throws Exception {
        Lesson sequence = LessonFolder.read(LessonSource.TOUR);
        open();
        useLanguage(language);
        press("#tab-lessons", "#open-lesson-tour");
        project(1366, 768);
        Set<WorldKind> seenWon = EnumSet.noneOf(WorldKind.class);
        for (LessonPage page : sequence.pages()) {
            String name =
                    "tour-%s-%02d".formatted(language.code(), sequence.pages().indexOf(page) + 1);
            pageDownUntil(() -> text("#step-title")
                    .equals(sequence.text(language).page(page.id()).title()));
            lookAtTheEnd(name, seenWon);
            if (page.prediction().isPresent()) {
                keys(KeyCode.DIGIT1);
                pageDownUntil(() -> sees("#outcome"));
                lookAtTheEnd(name + "-answer", seenWon);
            }
        }
        pageDownUntil(() -> sees("#lessons"));

        assertThat(seenWon).containsExactlyInAnyOrder(WorldKind.values());
        assertThat(lookup("#lessons .best").queryLabeled().getText()).isEqualTo(Words.say("lessons.done"));
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = {"JAPANESE", "CHINESE"})
    void andInTheOtherLanguages(Language language) throws Exception {
        theTourIsGivenWithPageDownAndNumberKeysAlone(language);
    }

    private void pageDownUntil(BooleanSupplier there) {
        for (int presses = 0; !there.getAsBoolean(); presses++) {
            assertThat(presses).as("presses on one page").isLessThan(3);
            keys(KeyCode.PAGE_DOWN);
        }
    }

    /** A page of the tour fits without scrolling. */
    private void lookAtTheEnd(String name, Set<WorldKind> seenWon) {
        act(playback()::finish);
        look(name);
        ScrollPane page = lookup("#guide .scroll-pane").query();
        note(
                page.getContent().getLayoutBounds().getHeight()
                        <= page.getViewportBounds().getHeight() + 1,
                name + ": the page must be scrolled");
        if (stepData().stageReplay().lineup().focus().individual().evaluation().solved()) {
            seenWon.add(viewState().run().setup().get(SettingKeys.WORLD));
        }
    }
}
