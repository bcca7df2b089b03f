package genearcade.files.classroom;

import static genearcade.files.classroom.Pages.NINE;
import static genearcade.files.classroom.Pages.read;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.cli.Call;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.StoredAnswers;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.Questions;
import genearcade.files.lesson.ReleasedQuestions;
import genearcade.lesson.AnsweredQuestion;
import genearcade.lesson.Attachment;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.Question;
import genearcade.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkingTest {
    private static final Path RELEASED = Path.of("src/test/resources/releases/0.2.0");

    @TempDir
    Path folder;

    private Path handIn(String student, AnswerSheet sheet, UnaryOperator<String> edit) throws IOException {
        return Pages.write(
                folder.resolve("class/" + student + ".html"),
                edit.apply(HandInPage.page(student, "", NINE, List.of(sheet), Language.ENGLISH)));
    }

    private static AnswerSheet predicting(Lesson lesson, int option, Language language) {
        return AnswerSheet.of(
                lesson,
                LessonProgress.NONE.answering(
                        lesson.pages().get(0), answer -> answer.choosing(option).settledBy("")),
                language);
    }

    private static AnswerSheet released(String lesson, String step, int option, Language language) {
        Question question =
                ReleasedQuestions.ALL.firstAskedAt(lesson, step, language).orElseThrow();
        LessonProgress.Answer answer = new LessonProgress.Answer(OptionalInt.of(option), "", true, "");
        return new AnswerSheet("", List.of(new AnsweredQuestion(question, answer)), List.of());
    }

    /** Such as "maze/exit right By generation 10", for each answer that is not blank. */
    private static List<String> marks(Object... arguments) {
        JsonNode collected = Call.of(arguments).json();
        return collected.findParents("status").stream()
                .filter(answer -> !answer.path("status").asText().equals("unanswered"))
                .map(answer -> String.join(
                                " ",
                                answer.path("question").asText(),
                                answer.path("status").asText(),
                                answer.path("chosen").asText()
                                        + answer.path("result").asText())
                        .strip())
                .toList();
    }

    private List<String> marks() {
        return marks("collect", folder.resolve("class"), "--json");
    }

    private List<String> marksByTheLesson() {
        return marks("collect", folder.resolve("class"), "--json", "--lesson", folder.resolve("lesson"));
    }

    @Test
    void aReleasedQuestionIsMarkedByTheReleasesKeyWhateverThePageSays() throws IOException {
        handIn(
                "A",
                released("maze", "exit", 1, Language.ENGLISH),
                page -> page.replace("WRONG", "RIGHT")
                        .replace("\"outcome\":\"By generation 10\"", "\"outcome\":\"By generation 100\""));
        handIn("B", released("maze", "exit", 0, Language.ENGLISH), page -> page);
        handIn(
                "C",
                released("maze", "exit", 0, Language.ENGLISH),
                page -> page.replace("By generation 10\"", "At once\""));

        assertThat(marks())
                .map(mark -> mark.split(" ", 2)[1])
                .containsExactly("wrong By generation 100", "right By generation 10", "claimed At once");
        assertThat(read(folder).problems()).singleElement().asString().contains("A.html", "the page says");
        assertThat(read(folder).notes()).singleElement().asString().contains("C.html", "cannot be confirmed");
    }

    @Test
    void aTeachersQuestionIsMarkedByTheirLessonAndWithoutItByWhatThePageSaw() throws IOException {
        Lesson lesson = OwnLessons.write(folder.resolve("lesson"));
        handIn("A", predicting(lesson, 1, Language.ENGLISH), page -> page.replace("WRONG", "RIGHT"));
        handIn(
                "B",
                predicting(lesson, 1, Language.ENGLISH),
                page -> page.replace("WRONG", "RIGHT").replace("\"outcome\":\"Not far\"", "\"outcome\":\"Very far\""));
        OwnLessons.write(folder.resolve("lesson"), OwnLessons.SWAPPED);

        assertThat(marksByTheLesson())
                .containsOnly("own:Counting/guess wrong Very far")
                .hasSize(2);
        assertThat(marks().get(0)).isEqualTo("own:Counting/guess wrong Very far");
        assertThat(Call.of("collect", folder.resolve("class")).err())
                .contains("“Counting” has not been opened")
                .containsPattern("B.html.*another outcome");
    }

    @Test
    void theLessonsThatTheWindowHasOpenedAreKnown() throws IOException {
        HomeFolder home = new HomeFolder(folder.resolve("home"));
        for (String name : List.of("gone", "lesson")) {
            Lesson lesson = OwnLessons.write(folder.resolve(name));
            home.change(preferences -> preferences.teaching(LessonTopic.of(WorldKind.MAZE), lesson.source()));
        }
        Files.delete(folder.resolve("gone/lesson.yaml"));

        assertThat(home.ownLessons()).extracting(Questions::lessonName).containsExactly("own:Counting");
    }

    @Test
    void anEditedPageOfTheSecondReleaseIsMarkedAgainWithOrWithoutItsLesson() throws IOException {
        Pages.write(
                folder.resolve("class/a.html"),
                Files.readString(RELEASED.resolve("hand-ins/student-a.html"))
                        .replace("\"chosen\":\"One to three\"", "\"chosen\":\"None\"")
                        .replace("\"chosen\":\"The middle one\"", "\"chosen\":\"\"")
                        .replaceAll("\"attached\":\"\\w+\"", "\"attached\":\"\""));

        assertThat(marks()).contains("own:Two cuts/by-default wrong None", "mutation-rate/which-rate answered");
        assertThat(marks("collect", folder.resolve("class"), "--json", "--lesson", RELEASED.resolve("lesson")))
                .contains("own:Two cuts/by-default wrong None");
    }

    @ParameterizedTest
    @CsvSource({"en", "ja", "zh"})
    void anAnswerThatTheSecondReleaseOnlyShowedTakesThePlaceOfItsBlankSuccessor(String code) throws IOException {
        Question asked = ReleasedQuestions.ALL
                .firstAskedAt("start", "generations", Language.withCode(code).orElseThrow())
                .orElseThrow();

        ClassWork work = read(Pages.write(
                folder.resolve("a.html"),
                Files.readString(RELEASED.resolve("retired/" + code + ".html")).replace("\n", "\r\n")));

        assertThat(work.students().get(0).answers().values())
                .filteredOn(answer -> answer.entry().question().equals(asked.text()))
                .extracting(answer -> answer.mark() + " " + answer.entry().chosen() + " "
                        + answer.entry().words())
                .containsExactly("WRONG " + asked.options().get(1) + " 理由\n <slow>");
    }

    @Test
    void answersToEachVersionReachTheTeacherAndTheSameWordsShareAColumn() throws IOException {
        StoredAnswers answers = new HomeFolder(folder.resolve("home")).answers(Language.ENGLISH);
        Lesson first = OwnLessons.write(folder.resolve("lesson"));
        answers.change(
                first,
                progress -> progress.answering(
                                first.pages().get(0), one -> one.choosing(0).settledBy(""))
                        .answering(first.pages().get(1), one -> one.noting("cars")));
        Lesson second = OwnLessons.write(
                folder.resolve("lesson"),
                text -> text.replace("guess:", "bet:")
                        .replace("Not far", "Nearby")
                        .replace("you see", "you hear"));
        handIn("A", AnswerSheet.of(second, answers.progress(second), Language.ENGLISH), page -> page);
        answers.change(
                second,
                progress -> progress.answering(
                        second.pages().get(0), one -> one.choosing(1).settledBy("")));
        handIn("B", AnswerSheet.of(second, answers.progress(second), Language.ENGLISH), page -> page);

        assertThat(marksByTheLesson())
                .containsExactly(
                        "own:Counting/bet right Not far",
                        "own:Counting/why (2) answered",
                        "own:Counting/bet wrong Very far",
                        "own:Counting/guess right Not far",
                        "own:Counting/why (2) answered");
        assertThat(marks()).hasSize(5);
    }

    @Test
    void translationsShareAColumnWhetherOrNotTheLessonIsKnown() throws IOException {
        OwnLessons.write(folder.resolve("lesson"));
        Files.writeString(
                folder.resolve("lesson/ja.md"),
                Files.readString(folder.resolve("lesson/en.md")).replace("far", "遠く"));
        Lesson lesson = OwnLessons.write(folder.resolve("lesson"));
        handIn("A", predicting(lesson, 0, Language.ENGLISH), page -> page);
        handIn("B", predicting(lesson, 1, Language.JAPANESE), page -> page);

        assertThat(marks())
                .containsExactly("own:Counting/guess right Not far", "own:Counting/guess wrong Very 遠く")
                .isEqualTo(marksByTheLesson());
    }

    @ParameterizedTest
    @CsvSource({
        "3, population=10, met agrees",
        "5, population=10, met agrees",
        "2, population=10, failed differs",
        "3, seed=99, failed differs",
        "3, level=room, failed differs",
        "0, population=10, claimed"
    })
    void aChallengeIsMetOnlyIfItsRunMeetsItAgain(int generations, String setting, String expected) throws IOException {
        Lesson lesson = OwnLessons.write(folder.resolve("lesson"));
        LessonProgress progress = LessonProgress.NONE.answering(
                lesson.pages().get(2),
                answer -> generations == 0
                        ? answer.settledBy("")
                        : answer.settledBy("")
                                .attaching(new Attachment(
                                        Attachment.Kind.RUN,
                                        "",
                                        "",
                                        HandIns.run(Runs.setup("maze/rule", setting), generations))));
        AnswerSheet sheet = AnswerSheet.of(lesson, progress, Language.ENGLISH);
        handIn("A", sheet, page -> page);
        assertThat(marks()).containsExactly("own:Counting/yours " + expected);

        handIn(
                "A",
                sheet,
                page -> page.replace("\"lowest\":3.0", "\"lowest\":1.0").replaceAll("\"kept\":\\{.*?}", "\"kept\":{}"));
        assertThat(marksByTheLesson()).containsExactly("own:Counting/yours " + expected);
    }

    @Test
    void anUnseenOutcomeIsNotInThePage() throws IOException {
        Lesson lesson = OwnLessons.write(folder.resolve("lesson"));

        ClassWork work = read(handIn("A", AnswerSheet.of(lesson, LessonProgress.NONE, Language.ENGLISH), page -> page));

        assertThat(work.pages().get(0).handIn().answers())
                .extracting(HandIn.Entry::outcome)
                .containsOnly("");
        assertThat(new Gradebook(work, Map.of(), Grades.NONE)
                        .results(work.students().get(0)))
                .isEmpty();
    }
}
