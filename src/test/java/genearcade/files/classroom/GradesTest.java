package genearcade.files.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.home.HomeFolder;
import genearcade.files.home.StoredGrades;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.lesson.Questions;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.Question;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradesTest {

    private static final Lesson ASSIGNMENT = LessonFolder.read(new LessonSource.BuiltIn("own-fitness"));
    private static final String ESSAY = "Paying for each call rewards hanging up.";

    @TempDir
    Path folder;

    private void handIn(String file, String student, Language language, int vote, String words) throws IOException {
        LessonProgress progress = LessonProgress.NONE
                .answering(
                        ASSIGNMENT.pages().get(0),
                        answer -> answer.choosing(vote).settledBy(""))
                .answering(ASSIGNMENT.pages().get(5), answer -> answer.noting(words));
        Pages.write(
                folder.resolve(file + ".html"),
                HandInPage.page(
                        student, "1f", Pages.NINE, List.of(AnswerSheet.of(ASSIGNMENT, progress, language)), language));
    }

    private static MarkedAnswer answer(ClassWork work, int student, String step) {
        return work.students().get(student).answers().get("own-fitness/" + step);
    }

    @Test
    void aMarkFollowsItsAnswerToAnotherFolderAndNotToOtherWords() throws IOException {
        handIn("first/a", "Student A", Language.ENGLISH, 0, ESSAY);
        handIn("moved/deeper/work", "student  a", Language.ENGLISH, 1, ESSAY);
        handIn("moved/b", "Student B", Language.ENGLISH, 0, ESSAY);
        handIn("edited/a", "Student A", Language.ENGLISH, 0, ESSAY + " Or not.");
        HomeFolder home = new HomeFolder(folder.resolve("home"));
        MarkedAnswer marked = answer(Pages.read(folder.resolve("first")), 0, "elsewhere");
        Grade grade = new Grade("２.5", "よい\\ = 例");
        new StoredGrades(home).change(all -> all.with(marked, any -> grade));
        home.clear();

        Grades grades = new StoredGrades(home).read();
        ClassWork moved = Pages.read(folder.resolve("moved"));
        assertThat(moved.students().stream()
                        .map(student -> grades.of(student.answers().get("own-fitness/elsewhere"))))
                .containsExactlyInAnyOrder(grade, Grade.NONE);
        assertThat(grades.of(answer(Pages.read(folder.resolve("edited")), 0, "elsewhere")))
                .isEqualTo(Grade.NONE);
        assertThat(folder.resolve("home/grades.properties")).content().doesNotContainIgnoringCase("student");
    }

    @Test
    void theGradebookHasMarksAndATotalOfThoseThatAreNumbers() throws IOException {
        handIn("class/a", "Student A", Language.ENGLISH, 0, "One");
        handIn("class/b", "Student B", Language.ENGLISH, 2, "Two");
        ClassWork work = Pages.read(folder.resolve("class"));
        Grades grades = Grades.NONE
                .with(answer(work, 0, "elsewhere"), any -> new Grade("２.5", "=1+1"))
                .with(answer(work, 0, "own-formula"), any -> new Grade("4", ""))
                .with(answer(work, 1, "elsewhere"), any -> new Grade("B+", ""))
                .with(answer(work, 1, "own-formula"), any -> new Grade("4", ""));
        assertThat(work.students().stream().map(grades::total))
                .containsExactly(Optional.of(new BigDecimal("6.5")), Optional.empty());
        Gradebook gradebook = new Gradebook(work, Map.of(), grades);
        gradebook.writeCsv(folder.resolve("marks.csv"));
        List<String> lines = Files.readAllLines(folder.resolve("marks.csv"));
        assertThat(lines.get(0))
                .endsWith("elsewhere mark,own-fitness/elsewhere comment")
                .doesNotContain("hurry mark");
        assertThat(lines.get(1)).contains("A fitness of your own,6.5,").endsWith(",4,,2.5,'=1+1");
        assertThat(gradebook.statusInWords(answer(work, 0, "hurry")))
                .isEqualTo(gradebook.statusInWords(answer(work, 1, "hurry")))
                .isEqualTo("predicted");
    }

    @Test
    void votesInAnyLanguageAreCountedTogether() throws IOException {
        handIn("a", "Student A", Language.ENGLISH, 0, "");
        handIn("b", "Student B", Language.JAPANESE, 0, "");
        handIn("c", "Student C", Language.CHINESE, 2, "");
        ClassWork work = Pages.read(folder);
        assertThat(Votes.on(work.columns().get(0), work))
                .map(option -> option.words() + " " + option.voters().size() + " " + option.happened())
                .containsExactly("Hurry to the exit 2 false", "Get part of the way 0 false", "Crash at once 1 true");
    }

    @Test
    void handInsThatDifferOnlyInTheNameArePointedOutAndEqualVotesAreNot() throws IOException {
        handIn("a", "Student A", Language.ENGLISH, 0, ESSAY);
        handIn("b", "Student B", Language.ENGLISH, 0, "  " + ESSAY.toLowerCase(Locale.ROOT));
        handIn("c", "Student C", Language.ENGLISH, 1, ESSAY);
        handIn("d", "Student D", Language.ENGLISH, 0, "");
        handIn("e", "Student E", Language.ENGLISH, 0, "");
        ClassWork work = Pages.read(folder);
        assertThat(work.notes())
                .map(Message::toString)
                .containsExactly(
                        "The hand-ins of Student A and Student B for “A fitness of your own” are the same but for the name.");
        assertThat(IntStream.range(0, 5)
                        .mapToObj(student -> work.lookalikes()
                                .of(answer(work, student, "elsewhere"))
                                .map(Message::toString)
                                .orElse("")))
                .containsExactly(
                        "The whole hand-in is the same as that of Student B.",
                        "The whole hand-in is the same as that of Student A.",
                        "The same words as Student A and Student B.",
                        "",
                        "");
    }

    @Test
    void everyOpenQuestionOfTheBuiltInAssignmentsHasAModelAnswer() {
        assertThat(Stream.of("mutation-rate", "own-fitness", "own-algorithm")
                        .map(name -> LessonFolder.read(new LessonSource.BuiltIn(name)))
                        .flatMap(lesson -> Questions.of(lesson, Language.ENGLISH).stream())
                        .filter(Question::takesWords))
                .isNotEmpty()
                .allSatisfy(question -> assertThat(Grades.NONE.modelAnswer(
                                new QuestionColumn(question.lesson() + "/" + question.step(), question, false),
                                Language.ENGLISH))
                        .isNotBlank());
    }
}
