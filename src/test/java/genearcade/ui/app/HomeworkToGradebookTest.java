package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Call;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.classroom.HandIns;
import genearcade.wording.Language;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Homework with each student's own seeds, and its marking. */
@Tag("long")
class HomeworkToGradebookTest extends WindowTestBase {

    private static final String VERDICT = "Population";

    private void setHomework() throws IOException {
        Path lesson = Files.createDirectories(folder.resolve("homework"));
        Files.createDirectories(folder.resolve("class"));
        Files.writeString(lesson.resolve("lesson.yaml"), """
                format: 2
                tab: compare
                steps:
                  guess:
                    own-seed: true
                    show: {sweep: maze/tape, vary: {population: [10, 100]}, seeds: 4, budget: 200}
                    predict: {figure: winner, options: [1, 2, 0]}
                    run: {}
                  judge:
                    own-seed: true
                    show: {sweep: maze/tape, vary: {population: [10, 100]}, seeds: 4, budget: 200, finished: true}
                    answer: conclusion
                  breed:
                    tab: maze
                    own-seed: true
                    show: {setup: table, generation: 2}
                    answer: run
                """);
        Files.writeString(lesson.resolve("en.md"), """
                # Few or many?
                ## guess: A guess
                ### predict
                Which does better?

                - Few
                - Many
                - Neither
                ### explain
                Each dot is a run.
                ## judge: Your verdict
                ### question
                What does your chart show?
                ## breed: A champion
                ### question
                How did it go?
                """);
    }

    private void write(String words) {
        TextArea box = lookup("#why").query();
        act(() -> box.setText(words));
    }

    private boolean disabled(String query) {
        return onScreen(() -> lookup(query).query().isDisabled());
    }

    /** Returns the student's first seed. */
    private int doHomework(String student, int vote, String conclusion) {
        menu("menu-open-lesson", "homework");
        int seed =
                Integer.parseInt(lookup("#first-seed").queryTextInputControl().getText());
        assertThat(text("#own-seed")).isEqualTo("Your own seeds are " + seed + " to " + (seed + 3) + ".");
        assertThat(disabled("#run-comparison")).isTrue();
        assertThat(onScreen(() -> lookup("#steps").queryAs(MenuButton.class).getItems().stream()
                        .map(MenuItem::isDisable)
                        .toList()))
                .containsExactly(false, true, true);
        shoot("homework-predict");
        press("#option-" + vote, "#continue");
        awaitWork("#answer");
        assertThat(text("#verdict")).startsWith("What does this show?");
        shoot("homework-predicted");
        press("#continue", "#continue");
        assertThat(text("#remark")).startsWith("Write your conclusion first");
        assertThat(text("#verdict")).startsWith("What does this show?");
        assertThat(reading("#sweep .sketch")).startsWith("What does this show?");
        shoot("homework-conclude");

        enterAt("#sweep .sketch", 1);
        assertThat(viewState().run().setup().get(SettingKeys.SEED)).isBetween(seed, seed + 3);
        assertThat(text("#question .heading")).isEqualTo("What does your chart show?");
        write(conclusion);
        shoot("homework-beside-a-run");
        press("#continue");
        assertThat(lookup("#why").queryTextInputControl().getText()).isEqualTo(conclusion);

        press("#continue");
        assertThat(text("#verdict")).contains(VERDICT);
        assertThat(text("#app-conclusion")).isEqualTo("The app: " + text("#verdict"));
        assertThat(sees("#why")).isFalse();
        shoot("homework-concluded");
        press("#continue");
        assertThat(viewState().run().setup().get(SettingKeys.SEED)).isEqualTo(seed);
        press("#attach");
        write("Well, says " + student);
        press("#continue");
        dialogs.answer(folder.resolve("class").resolve(student + ".html"));
        type("#student", student);
        menu("menu-clear");
        press("#clear-answers");
        return seed;
    }

    private void ask(int question) {
        act(() -> lookup("#class-question").queryComboBox().getSelectionModel().select(question));
    }

    private List<String> typedIn(String query) {
        return onScreen(() -> lookup("#class-answers").query().lookupAll(query).stream()
                .sorted(Comparator.comparingDouble(
                        field -> field.localToScene(0, 0).getY()))
                .map(field -> ((TextField) field).getText())
                .toList());
    }

    private void focusFirstMark() {
        act(() -> lookup("#class-answers").query().lookup(".mark-field").requestFocus());
    }

    /** By the column's heading. */
    private Map<String, List<String>> workbook() throws IOException {
        try (FileSystem book = FileSystems.newFileSystem(folder.resolve("marks.xlsx"))) {
            List<Element> texts = Jsoup.parse(
                            Files.readString(book.getPath("xl/sharedStrings.xml")), Parser.xmlParser())
                    .select("si");
            Map<String, List<String>> columns = Jsoup.parse(
                            Files.readString(book.getPath("xl/worksheets/sheet1.xml")), Parser.xmlParser())
                    .select("c:has(v)")
                    .stream()
                    .collect(Collectors.groupingBy(
                            cell -> cell.attr("r").replaceAll("\\d", ""),
                            Collectors.mapping(
                                    cell -> cell.attr("t").equals("s")
                                            ? texts.get(Integer.parseInt(cell.text()))
                                                    .text()
                                            : cell.text(),
                                    Collectors.toList())));
            return columns.values().stream()
                    .collect(Collectors.toMap(cells -> cells.get(0), cells -> cells.subList(1, cells.size())));
        }
    }

    @Test
    void threeStudentsDoTheirOwnHomeworkAndTheirMarksReachTheGradebook() throws Exception {
        setHomework();
        assertThat(Call.of("check", folder.resolve("homework")).status()).isZero();
        open();
        List<Integer> seeds = List.of(
                doHomework("Student A", 1, "Few win"),
                doHomework("Student B", 1, "I cannot tell"),
                doHomework("Student C", 3, "No idea"));
        assertThat(seeds).doesNotHaveDuplicates();

        menu("menu-collect", "class");
        press("#collect-folder");
        awaitWork("#class-bar");
        assertThat(text("#class-summary")).isEqualTo("3 students. 6 of 6 results have been run again.");
        assertThat(text("#class-assignment")).isEqualTo("Few or many?");
        assertThat(lookup("#class-votes .votes").queryAllAs(Label.class))
                .map(Label::getText)
                .containsExactly("2 votes", "no votes", "1 vote");
        assertThat(sees(".mark-field")).isFalse();
        shoot("marking-votes");
        ask(1);
        assertThat(lookup("#class-answers .image-view").queryAllAs(ImageView.class))
                .hasSize(3)
                .allMatch(view -> view.getImage() != null);
        act(() -> lookup("#model-answer").queryTextInputControl().setText("Go by the spread"));
        focusFirstMark();
        robot.write("3\tGood\n2.5\n1\tLook again", 0);
        settle();
        assertThat(text("#class-marked")).isEqualTo("3 of 3 marked");
        shoot("marking-answers");
        press(".answer-picture");
        shoot("marking-picture");
        press("#close-sheet");
        ask(2);
        focusFirstMark();
        robot.write("4\n4\n4", 0);
        press("#class-view-sweeps");
        assertThat(text("#pooled-conditions")).contains("24 runs from 3 students");

        reopen();
        menu("recent-class");
        awaitWork("#class-bar");
        ask(1);
        assertThat(typedIn(".mark-field")).containsExactly("3", "2.5", "1");
        assertThat(typedIn(".comment-field")).containsExactly("Good", "", "Look again");
        assertThat(lookup("#model-answer").queryTextInputControl().getText()).isEqualTo("Go by the spread");
        press("#class-view-gradebook");
        shoot("marking-gradebook");
        dialogs.answer(folder.resolve("marks.xlsx"));
        press("#gradebook");
        assertThat(workbook())
                .containsEntry("student", List.of("Student A", "Student B", "Student C"))
                .containsEntry("assignment", Collections.nCopies(3, "Few or many?"))
                .containsEntry("results", Collections.nCopies(3, "agrees"))
                .containsEntry("own:Few or many?/guess status", Collections.nCopies(3, "predicted"))
                .containsEntry("own:Few or many?/judge mark", List.of("3", "2.5", "1"))
                .containsEntry("own:Few or many?/judge comment", List.of("Good", "Look again"))
                .containsEntry("total", List.of("7", "6.5", "5"));
        menu("menu-clear");
        press("#clear-answers");
        assertThat(onScreen(() -> userStore.preferences().get().recent())).isEmpty();
        assertThat(userStore.grades().byAnswer()).hasSize(6);
    }

    private void shootInEveryLanguage(String name) {
        for (Language language : List.of(Language.JAPANESE, Language.CHINESE, Language.ENGLISH)) {
            useLanguage(language);
            shoot(name + "-" + language.code());
        }
    }

    @Test
    void theBuiltInAssignmentAsksFirstAndFitsInEveryLanguage() throws Exception {
        open();
        resize(1024, 700);
        press("#tab-lessons", "#lessons-section-homework", "#open-lesson-mutation-rate");
        shootInEveryLanguage("rate-predict");
        press("#option-1", "#continue");
        awaitWork("#answer");
        press("#continue");
        enterAt("#sweep .sketch", 1);
        assertThat(text("#step-title")).isEqualTo("Two ways to fail");
        shootInEveryLanguage("rate-beside-a-run");
        press("#continue", "#continue");
        write("Too soon");
        press("#continue");
        assertThat(text("#remark")).startsWith("First run");
        press("#run-comparison");
        awaitWork("#answer");
        assertThat(text("#verdict")).startsWith("What does this show?");
        shootInEveryLanguage("rate-conclude");
        press("#continue");
        assertThat(text("#app-conclusion")).contains("Mutation rate");
        shootInEveryLanguage("rate-concluded");
    }

    @Test
    void anAssignmentsRunWaitsForThePrediction() throws Exception {
        open();
        press("#tab-lessons", "#lessons-section-homework", "#open-lesson-own-fitness");
        assertThat(disabled("#next-step")).isTrue();
        act(() -> scene().getRoot().requestFocus());
        keys(KeyCode.G);
        keys(KeyCode.T);
        assertThat(viewState().run().number()).isEqualTo(1);
        shoot("homework-run-waits");
        press("#option-1", "#continue");
        assertThat(disabled("#next-step")).isFalse();
        press("#tab-lessons", "#lessons-section-lessons", "#open-lesson-start");
        assertThat(disabled("#next-step")).isFalse();
    }

    @Test
    void aStudentsSeedsAndTheWithheldVerdictOutlastARestart() throws Exception {
        setHomework();
        open();
        menu("menu-open-lesson", "homework");
        String seeds = text("#own-seed");
        press("#option-1", "#continue");
        awaitWork("#answer");
        press("#continue", "#close-lesson");
        assertThat(text("#verdict")).startsWith("What does this show?");
        reopen();
        press("#tab-compare", "#question-setting");
        assertThat(text("#verdict")).startsWith("What does this show?");
        menu("menu-open-lesson", "homework");
        assertThat(text("#own-seed")).isEqualTo(seeds);
    }

    @Test
    void aLargeClassIsMarkedByKeyboardInEveryLanguageAndSize() throws Exception {
        Path handIns = Files.createDirectories(folder.resolve("class"));
        String sweep = HandIns.sweep("10, 30", new Sweep.Effort(1, 2, 100));
        String run = HandIns.run(Runs.setup("maze/table"), 2);
        for (int student = 10; student < 52; student++) {
            Files.writeString(
                    handIns.resolve(student + ".html"),
                    HandIns.page("Student " + student, "Some words. ".repeat(student % 40), sweep, run));
        }
        open();
        menu("menu-collect", "class");
        press("#collect-folder");
        awaitWork("#class-bar");
        ask(2);
        focusFirstMark();
        robot.write("1\n".repeat(41) + "2", 0);
        settle();
        assertThat(text("#class-marked")).isEqualTo("42 of 42 marked");
        assertThat(typedIn(".mark-field")).containsExactly("1", "2");
        for (Language language : Language.values()) {
            useLanguage(language);
            for (int[] size : new int[][] {{1024, 700}, {1260, 620}, {1920, 1080}}) {
                resize(size[0], size[1]);
                shoot("marking-" + language.code() + "-" + size[0]);
            }
            assertThat(typedIn(".mark-field")).containsExactly("1", "2");
        }
        project(1024, 768);
        assertThat(sees(".mark-field") || sees("#model-answer")).isFalse();
        shoot("marking-projected");
        ask(0);
        shoot("marking-projected-votes");
    }
}
