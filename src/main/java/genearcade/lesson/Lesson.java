package genearcade.lesson;

import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/**
 * Steps, and their words in at least one language.
 *
 * @param id the name under which a student's progress is kept
 * @param flaws what its text has that cannot be shown as written, which does not keep it from opening
 */
public record Lesson(
        String id,
        LessonTopic topic,
        List<LessonPage> steps,
        SortedMap<Language, LessonText> scripts,
        Map<Language, LessonText> glossaries,
        List<Message> flaws) {
    /** A teacher's own lesson may have one language only. */
    public LessonText script(Language language) {
        return Objects.requireNonNull(scripts.get(scripts.containsKey(language) ? language : scripts.firstKey()));
    }

    public LessonText glossary(Language language) {
        return Objects.requireNonNull(glossaries.get(language));
    }
}
