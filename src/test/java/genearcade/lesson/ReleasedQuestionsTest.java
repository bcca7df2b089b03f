package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.files.classroom.HandInPage;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.lesson.ReleasedQuestion;
import genearcade.wording.Language;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReleasedQuestionsTest {
    @Test
    void aStepThatKeepsItsNameAsksWhatItAskedWhenReleased() {
        Map<String, Lesson> lessons = new HashMap<>();
        for (ReleasedQuestion asked : ReleasedQuestion.all()) {
            Lesson lesson =
                    lessons.computeIfAbsent(asked.lesson(), name -> LessonFolder.read(new LessonSource.BuiltIn(name)));
            Language language = Stream.of(Language.values())
                    .filter(one -> one.code().equals(asked.language()))
                    .findAny()
                    .orElseThrow();
            lesson.steps().stream()
                    .filter(step -> step.id().equals(asked.step()))
                    .forEach(step -> {
                        LessonText.Page now = lesson.script(language).page(step.id());
                        assertThat(List.of(
                                        now.question(),
                                        now.options(),
                                        step.prediction().orElseThrow().rightOption()))
                                .as("give %s/%s a new name", asked.lesson(), asked.step())
                                .isEqualTo(List.of(asked.question(), asked.options(), asked.right()));
                    });
        }
        assertThat(lessons).hasSize(6);
    }

    @Test
    void anAnswerToARetiredQuestionIsHandedInWithThatQuestionAndNotWithItsSuccessor() {
        Lesson start = LessonFolder.builtIn(LessonTopic.START);
        LessonPage successor = start.steps().get(5);
        LessonProgress stored = new LessonProgress(
                        "generations",
                        Map.of("generations", new LessonProgress.Answer(OptionalInt.of(1), "slow", true, "")))
                .answering(start.steps().get(4), answer -> answer.choosing(0));

        assertThat(stored.answer(successor).option()).isEmpty();
        assertThat(HandInPage.page(
                        "Kim", LocalDate.of(2026, 3, 1), List.of(new HandInPage.Work(start, stored)), Language.ENGLISH))
                .containsSubsequence(
                        "earlier version", "Predicted: Within 100", "Within 10 generations", "<blockquote>slow")
                .doesNotContain("Predicted: In generations 11");
    }
}
