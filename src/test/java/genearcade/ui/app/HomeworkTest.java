package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.classroom.OwnLessons;
import genearcade.ui.toolkit.words.Words;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The whole way from an assignment to the class race. */
class HomeworkTest extends WindowTestBase {
    private static final String HOSTILE = "=1+1 <b>bold</b>";

    private void write(String words) {
        TextArea box = lookup("#why").query();
        act(() -> box.setText(words));
    }

    private void handIn(String student) {
        press("#continue");
        TextField name = lookup("#student").query();
        act(() -> name.setText(student));
        shoot("hand-in-sheet");
        dialogs.answer(folder.resolve("class").resolve(student + ".html"));
        press("#save-answers");
    }

    private List<String> gradebookTexts() throws IOException {
        try (FileSystem book = FileSystems.newFileSystem(folder.resolve("marks.xlsx"))) {
            return Jsoup.parse(Files.readString(book.getPath("xl/sharedStrings.xml")), Parser.xmlParser())
                    .select("si")
                    .eachText();
        }
    }

    /** A short assignment, with the same kinds of page as the ready ones. */
    private void setHomework() throws IOException {
        Path lesson = Files.createDirectories(folder.resolve("homework"));
        Files.createDirectories(folder.resolve("class"));
        Files.writeString(lesson.resolve("lesson.yaml"), """
                tab: compare
                steps:
                  sweep:
                    show: {sweep: maze/tape, vary: {population: [10, 100]}, seeds: 5, budget: 200}
                    answer: sweep
                  run:
                    tab: maze
                    show: {setup: table, generation: 2}
                    answer: run
                """);
        Files.writeString(lesson.resolve("en.md"), """
                # Homework
                ## sweep: Population
                ### question
                Does it matter?
                ## run: Champion
                ### question
                How did it go?
                """);
    }

    @Test
    void anAssignmentIsDoneHandedInCollectedAndRaced() throws Exception {
        setHomework();
        open();
        menu("menu-open-lesson", "homework");
        press("#attach");
        assertThat(text("#remark")).startsWith("First run");
        press("#run-comparison");
        awaitWork("#answer");
        press("#attach");
        write(HOSTILE);
        assertThat(text("#attached")).contains("Population");
        shoot("assignment-sweep");
        press("#continue");
        press("#attach");
        write("Well");
        shoot("assignment-run");
        handIn("Ash");
        press("#next-generation", "#attach");
        handIn("Birch");
        Path page = folder.resolve("class").resolve("Ash.html");
        assertThat(page).content().contains("Date: ", "<img", "&lt;b&gt;bold").doesNotContain("<b>");
        Files.writeString(
                folder.resolve("class").resolve("Cedar.html"),
                Files.readString(page).replace("Ash", "Cedar").replace("\\\"games\\\":79", "\\\"games\\\":50"));
        Files.writeString(folder.resolve("class").resolve("notes.txt"), "none of ours");

        menu("menu-collect", "class");
        press("#collect-folder");
        awaitWork("#class-bar");
        assertThat(text("#class-summary"))
                .isEqualTo("3 students. 6 of 6 results have been run again. Not confirmed: 1. Files to look at: 1.");
        assertThat(lookup("#class-answers .image-view").queryAllAs(ImageView.class))
                .hasSize(3)
                .allMatch(view -> view.getImage() != null);
        shoot("class-answers");
        press("#class-view-gradebook");
        shoot("class-gradebook");
        dialogs.answer(folder.resolve("marks.xlsx"));
        press("#gradebook");
        assertThat(gradebookTexts()).contains(HOSTILE, "Ash", "Birch", "Cedar", "differs");
        press("#class-view-problems");
        assertThat(text("#class-problems .message")).startsWith("notes.txt");
        press("#class-view-sweeps");
        assertThat(text("#pooled-conditions")).contains("10 runs from 3 students");
        shoot("class-sweeps");

        press("#class-view-race");
        await(() -> text("#race-title").startsWith("2 champions"));
        Slider time = lookup("#replay-share").query();
        act(() -> time.setValue(0.6));
        assertThat(reading("#class-race .sketch")).contains("Ash", "Birch").doesNotContain("Cedar");
        shoot("class-race");
        press("#hide-names");
        assertThat(reading("#class-race .sketch"))
                .contains("Player 1", "Player 2")
                .doesNotContain("Ash", "Birch");
        project(1366, 768);
        shoot("class-race-projected");
        act(() -> lookup("#replay-share").queryAs(Slider.class).setValue(1));
        assertThat(reading("#class-race .sketch")).contains(Words.say("class.race.tie", 2));
        shoot("class-race-ended");
        assertThat(onScreen(() -> Legibility.smallestType(scene().getRoot()))).isGreaterThanOrEqualTo(22);
    }

    @Tag("long")
    @Test
    void anAnswerOutlastsAMoveAndAnEditAndTheTeacherChoosesBetweenTriesInAZip() throws Exception {
        OwnLessons.write(folder.resolve("downloads/lesson"));
        Files.createDirectories(folder.resolve("class"));
        open();
        menu("menu-open-lesson", "downloads/lesson");
        press("#option-2", "#continue", "#continue");
        write("1/2");
        press("#continue");
        handIn("Student A");
        Files.move(folder.resolve("class/Student A.html"), folder.resolve("first.html"));

        Files.move(folder.resolve("downloads"), folder.resolve("documents"));
        OwnLessons.write(
                folder.resolve("documents/lesson"),
                text -> OwnLessons.SWAPPED.apply(text).replace("you see", "you notice"));
        menu("menu-open-lesson", "documents/lesson");
        press("#previous");
        assertThat(lookup("#earlier-answer .predicted").queryLabeled().getText())
                .isEqualTo("1/2");
        shoot("earlier-answer");
        press("#reuse");
        assertThat(lookup("#why").queryTextInputControl().getText()).isEqualTo("1/2");
        write("x; -3");
        press("#previous");
        assertThat(text("#outcome .predicted")).isEqualTo("Predicted: Very far");
        press("#continue", "#continue");
        handIn("Student  A");
        press("#tab-lessons");
        assertThat(lookup("#lessons .fault").queryAll()).isEmpty();

        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("download.zip"), Map.of("create", true))) {
            Files.copy(folder.resolve("first.html"), zip.getPath("work.html"));
            Files.copy(folder.resolve("class/Student  A.html"), zip.getPath("work (1).html"));
        }
        menu("menu-collect", "download.zip");
        press("#collect-zip");
        awaitWork("#class-bar");
        assertThat(text("#class-summary")).isEqualTo("1 student. Files to look at: 1.");
        assertThat(sees("#class-view-sweeps")).isFalse();
        shoot("class-votes");
        press("#class-view-gradebook");
        dialogs.answer(folder.resolve("marks.xlsx"));
        press("#gradebook");
        assertThat(gradebookTexts()).contains("predicted", "Very far", "1/2", "x; -3");

        press("#class-view-problems");
        shoot("class-tries");
        List<CheckBox> tries = List.copyOf(lookup(".submission").queryAllAs(CheckBox.class));
        assertThat(tries).extracting(CheckBox::isSelected).containsExactly(false, true);
        act(tries.get(0)::fire);
        assertThat(text("#class-summary")).startsWith("2 students.");
        act(tries.get(1)::fire);
        press("#class-view-gradebook");
        dialogs.answer(folder.resolve("marks.xlsx"));
        press("#gradebook");
        assertThat(gradebookTexts()).contains("work.html", "1/2").doesNotContain("x; -3");
    }

    @Tag("long")
    @Test
    void aReasonIsFixedOnceItsOutcomeIsShown() throws Exception {
        open();
        press("#tab-lessons", "#lessons-section-homework", "#open-lesson-own-fitness", "#option-1");
        write("It wants\nto leave");
        shoot("assignment-reason");
        press("#continue");
        shoot("assignment-outcome");

        assertThat(sees("#why")).isFalse();
        assertThat(text("#reason")).isEqualTo("Your reason: It wants\nto leave");
        press("#continue", "#option-1", "#continue", "#steps", "#step-4", "#attach");
        assertThat(text("#attached")).contains("Formula");
    }
}
