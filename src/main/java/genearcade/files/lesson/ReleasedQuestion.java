package genearcade.files.lesson;

import genearcade.files.experiment.StoredJson;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.Lesson;
import genearcade.wording.Language;
import java.util.List;

/**
 * A built-in lesson's prediction as a release asked it. A question that changes gets a new step name, so a stored
 * answer to the old one can be shown only with these words.
 *
 * @param language such as "en"
 * @param right the option that came true, from 0
 */
public record ReleasedQuestion(
        String lesson, String step, String language, String question, List<String> options, int right) {
    private record Stored(List<ReleasedQuestion> questions) {}

    public static List<ReleasedQuestion> all() {
        return StoredJson.read(BuiltInContent.text("released-questions.json"), Stored.class).questions;
    }

    /** Those that the lesson no longer asks. */
    public static List<ReleasedQuestion> retiredFrom(Lesson lesson, Language language) {
        return all().stream()
                .filter(asked -> asked.lesson.equals(lesson.id()) && asked.language.equals(language.code()))
                .filter(asked ->
                        lesson.steps().stream().noneMatch(page -> page.id().equals(asked.step)))
                .toList();
    }
}
