package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.LaunchOptions;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonSource;
import genearcade.ui.lesson.PanelHighlight;
import genearcade.ui.toolkit.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuidedLessonTest extends WindowTestBase {
    private void tabTo(String id) {
        for (int presses = 0;
                !onScreen(() -> scene().getFocusOwner() != null
                        && id.equals(scene().getFocusOwner().getId()));
                presses++) {
            assertThat(presses).as("presses of Tab on the way to " + id).isLessThan(60);
            robot.type(KeyCode.TAB);
        }
    }

    @Tag("long")
    @Test
    void theFirstLessonIsOfferedAndCanBeFinishedWithTheKeyboardAlone() throws Exception {
        open(LaunchOptions.USUAL);
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        tabTo("open-lesson-start");
        keys(KeyCode.SPACE);
        tabTo("continue");
        for (int page = 1; page <= 7; page++) {
            assertThat(text("#steps")).isEqualTo(page + " of 7");
            if (sees("#question")) {
                keys(KeyCode.SPACE);
                assertThat(text("#remark")).startsWith("Choose your prediction");
                keys(KeyCode.SPACE);
                tabTo("why");
                robot.write("<b>n", 0);
                tabTo("continue");
                keys(KeyCode.SPACE);
                assertThat(sees("#outcome")).isTrue();
            }
            shoot("start-" + page);
            keys(KeyCode.SPACE);
        }
        assertThat(text("#lessons .best")).isEqualTo(Words.say("lessons.done"));
        shoot("lessons");

        reopen();
        menu("menu-hand-in");
        robot.write("A & B", 0);
        dialogs.answer(folder.resolve("answers.html"));
        keys(KeyCode.ENTER);
        assertThat(folder.resolve("answers.html"))
                .content()
                .contains(
                        "Name: A &amp; B",
                        "2 of 2 predictions",
                        "Predicted: Most of them",
                        "What happened: Half, or fewer",
                        "&lt;b&gt;n</blockquote>");
        press("#tab-lessons", "#open-lesson-start");
        assertThat(text("#steps")).isEqualTo("7 of 7");
        assertThat(viewState().run().number()).isEqualTo(40);

        menu("menu-clear");
        press("#clear-answers");
        reopen();
        press("#tab-lessons", "#open-lesson-start");
        assertThat(text("#steps")).isEqualTo("1 of 7");
        assertThat(viewState().knownGenerations()).isEqualTo(1);
    }

    @Test
    void theFirstLessonsPseudocodeLightsUpWithThePhases() throws Exception {
        open(LaunchOptions.USUAL);
        press("#tab-lessons", "#open-lesson-start");
        List<String> lit = new ArrayList<>();
        for (int presses = 0; presses < 6; presses++) {
            lookup(".loop-line")
                    .match(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                    .queryAllAs(Label.class)
                    .forEach(line -> lit.add(line.getText().substring(0, 1)));
            keys(KeyCode.N);
        }

        assertThat(lit).containsExactly("1", "2", "3", "4", "5", "2");
    }

    @Test
    void aPagesControlsStandBesideItsRunUntilTheLessonMovesOn() throws Exception {
        open(LaunchOptions.USUAL);
        press("#tab-lessons", "#open-lesson-start", "#steps", "#step-7", "#option-2", "#continue");
        act(playback()::finish);
        awaitWork("#control-runs");

        assertThat(onScreen(() -> scene().lookup("#control-runs").lookupAll("*").stream()
                        .flatMap(node -> Stream.of(node.getAccessibleText(), node.getAccessibleHelp()))
                        .map(String::valueOf)
                        .collect(Collectors.joining("\n"))))
                .containsSubsequence(
                        "With selection",
                        "18 of 20",
                        "No selection: parents by lot",
                        "1 of 20",
                        "Random search",
                        "6 of 20");
        assertThat(sees("#outcome")).isTrue();
        shoot("controls");

        press("#steps", "#step-1");
        assertThat(sees("#control-runs")).isFalse();
        resize(1260, 620);
        shoot("six-cars-in-a-small-window");
    }

    /** Edits a page in a copy of the maze's lesson, as a teacher would. */
    private void openPageShowing(String scene) throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        Path lesson = menu("menu-copy-lesson", "").resolve("maze-lesson").resolve("lesson.yaml");
        Files.writeString(
                lesson,
                Files.readString(lesson)
                        .replaceFirst(
                                "(?<=cut:\\R    show: ).*",
                                "{" + scene + ", figures: {cut: 1, parent-a: 1, parent-b: 1}}"));
        menu("menu-reload");
        press("#steps", "#step-3");
    }

    @Test
    void aPagesTimeLapseGoesOnPastASolveInItsFirstGeneration() throws Exception {
        openPageShowing("setup: table, seed: 1, generation: 5, look: time-lapse");

        assertThat(viewState().run().solver().orElseThrow().generation()).isEqualTo(1);
        assertThat(viewState().run().number()).isEqualTo(5);
        assertThat(onScreen(lookup("#generation").queryAs(Slider.class)::getValue))
                .isEqualTo(5);
    }

    @Tag("long")
    @Test
    void aPageCanHoldItsReplayAtAFrame() throws Exception {
        openPageShowing("setup: article, frame: 9");
        pass(5);

        assertThat(onScreen(playback().runPlayers().get(0).frame()::get)).isEqualTo(9);
    }

    @Test
    void aClickerFinishesTheAnimationThenGoesOnAndWaitsAtAPrediction() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        press("#steps", "#step-2");
        act(() -> {
            playback().scrub(playback().runPlayers().get(0), 0);

            playback().toggleReplay(playback().runPlayers().get(0));
        });
        keys(KeyCode.PAGE_DOWN);
        assertThat(onScreen(playback().runPlayers().get(0).frame()::get))
                .isEqualTo(stepData().stageReplay().length());
        assertThat(sees("#remark")).isFalse();
        keys(KeyCode.PAGE_DOWN);
        keys(KeyCode.PAGE_DOWN);
        assertThat(sees("#question")).isTrue();
        assertThat(viewState().run().number()).isEqualTo(1);
        keys(KeyCode.ALT, KeyCode.DIGIT2);
        keys(KeyCode.PAGE_DOWN);
        assertThat(viewState().run().number()).isEqualTo(9);
        assertThat(text("#outcome .best")).isEqualTo("What happened: Exactly the same");
        assertThat(onScreen(() -> lookup(".panel").match(PanelHighlight::isAt).queryAll().stream()
                        .map(Node::getId)
                        .toList()))
                .containsExactly("run");
        keys(KeyCode.PAGE_DOWN);
        assertThat(text("#steps")).isEqualTo("2 of 9");
        keys(KeyCode.PAGE_DOWN);
        assertThat(text("#steps")).isEqualTo("3 of 9");
        keys(KeyCode.PAGE_UP);
        assertThat(sees("#outcome")).isTrue();
    }

    @Test
    void aStudentCanLookUpATermExperimentComeBackAndMeetTheChallenge() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        press("#steps", "#step-9", ".term");
        assertThat(text("#definition .heading")).isEqualTo("Encoding");
        assertThat(text("#remark")).endsWith("This run has played 20 of its 700 games.");
        type("#seed", "5");
        press("#next-generation", "#view-lesson");
        assertThat(text("#remark")).contains("“Seed” must stay");
        press("#home");
        assertThat(viewState().run().setup().get(SettingKeys.SEED)).isEqualTo(6339);
        assertThat(viewState().cursor().others()).hasSize(1);
        press("#view-settings");
        type(reveal("population"), "10");
        press("#apply", "#until-solved");

        assertThat(text("#outcome .best")).isEqualTo("Challenge met!");
        shoot("challenge-met");
    }

    @Test
    void anAnswerThatBarelyFitsWrapsAndIsNeverShortened() throws Exception {
        open(Optional.of(SetupLoader.open("breakout/article")), 1);
        press("#steps", "#step-2");
        act(() -> ((Labeled) scene().lookup("#option-2")).setText("Later, but sooner than without"));
        for (int width = 232; width <= 244; width++) {
            double most = width;
            act(() -> ((Region) scene().lookup("#question")).setMaxWidth(most));
            assertThat(onScreen(() -> {
                        scene().getRoot().layout();
                        return Legibility.faults(scene(), false);
                    }))
                    .isEmpty();
            assertThat(onScreen(
                            () -> scene().lookup("#option-1").getLayoutBounds().getHeight()))
                    .as("a short answer is one line")
                    .isLessThan(25);
        }
    }

    @Tag("long")
    @Test
    void theComparisonLessonRunsItsComparison() throws Exception {
        open();
        press("#tab-compare", "#compare-lesson", "#steps", "#step-3", "#option-1", "#continue");
        assertThat(text("#outcome .best")).isEqualTo("What happened: The one with the window");
        assertThat(text("#verdict")).doesNotStartWith("No clear winner");
        shoot("compare-lesson");
        menu("language-ja");
        assertThat(sees("#outcome")).isTrue();
        assertThat(menu("menu-statistics", "runs.csv")).content().hasLineCount(61);
    }

    @Test
    void aTeachersCopyOpensWithNoRebuildAndABrokenOneHarmsNoOther() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        Path text = menu("menu-copy-lesson", "").resolve("maze-lesson").resolve("en.md");
        Files.writeString(text, Files.readString(text).replace("A driver with no teacher", "Mine"));
        menu("menu-reload");
        assertThat(text("#step-title")).isEqualTo("Mine");
        Files.writeString(text, Files.readString(text).replace("{population}", "{crowd}"));
        reopen();
        assertThat(text("#lesson-fault")).contains(text + ", line 10: the figure 'crowd'");
        shoot("broken-lesson");
        press("#tab-race");
        assertThat(text("#step-title")).isEqualTo("A race that breeds");
        press("#tab-maze", "#built-in-lesson");
        assertThat(text("#step-title")).isEqualTo("A driver with no teacher");
    }

    @Test
    void aTeachersPageShowsItsTableAndPicture() throws Exception {
        open(Optional.of(SetupLoader.open("maze/article")), 1);
        Path text = menu("menu-copy-lesson", "").resolve("maze-lesson").resolve("en.md");
        Files.copy(Path.of("docs", "compare.png"), text.resolveSibling("my picture.png"));
        Files.writeString(text, Files.readString(text).replace("A driver with no teacher", """
                Mine

                | Who | What it does in the maze | Cars |
                |---|---|--:|
                | [Individual](individual) | Turns left or right in every frame | {population} |

                ![The Compare tab](my%20picture.png)

                1. An item that is long enough to need a second line on this page
                   - Inside

                > Quoted

                ```
                population: 50
                ```
                ---
                """));
        menu("menu-reload");
        ImageView picture = onScreen(() -> (ImageView) scene().lookup(".picture ImageView"));
        await(() -> picture.getImage().getProgress() == 1);
        assertThat(picture.getImage().isError()).isFalse();
        assertThat(sees(".lesson-table")).isTrue();
        shoot("lesson-table-and-picture");
    }

    /** Every page of every lesson, before and after its run. */
    @Tag("long")
    @ParameterizedTest
    @CsvSource({"en, false", "ja, false", "zh, false", "en, true", "ja, true"})
    void everyPageCanBeRead(String language, boolean projector) throws Exception {
        open();
        menu("language-" + language);
        if (projector) {
            project(1366, 768);
        } else {
            resize(1260, 620);
        }
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        for (Lesson lesson : LessonSource.builtIn().stream()
                .filter(source -> !source.equals(LessonSource.TOUR))
                .map(LessonFolder::read)
                .filter(lesson -> !lesson.isAssignment())
                .toList()) {
            act(lookup("#open-lesson-" + lesson.id()).queryButton()::fire);
            for (LessonPage page : lesson.pages()) {
                String name = "lesson-" + language + (projector ? "-projector-" : "-") + lesson.id() + "-" + page.id();
                awaitWork(".panel");
                if (page.prediction().isPresent()) {
                    shootLate(name + "-asked");
                    keys(KeyCode.DIGIT1);
                    press("#continue");
                }
                awaitWork(".panel");
                assertThat(sees("#home")).as(name + " is off its run").isFalse();
                shootLate(name);
                press("#continue");
            }
            assertThat(sees("#lessons")).isTrue();
        }
    }

    /** Once the game has played for as long as a page takes to read. */
    private void shootLate(String name) {
        if (onScreen(window::playback).isPresent()) {
            pass(20);
        }
        shoot(name);
    }

    @Test
    void textThatTheRunHasLeftBehindIsDimmedUntilTheRunIsBack() throws Exception {
        open(Optional.of(SetupLoader.open("platformer/article")), 1);
        Node page = lookup(".about-the-run").query();
        assertThat(onScreen(page::getOpacity)).isEqualTo(1);

        press("#next-generation");
        assertThat(onScreen(page::getOpacity)).isLessThan(0.7);
        assertThat(sees("#outdated")).isTrue();
        shoot("left-behind");

        press("#home");
        assertThat(onScreen(lookup(".about-the-run").query()::getOpacity)).isEqualTo(1);
    }
}
