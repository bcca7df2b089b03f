package genearcade.lesson;

import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Steps, and their words in at least one language.
 *
 * @param id a built-in lesson's name, or a digest of a teacher's folder's path
 * @param minutes about how long it takes, if it says
 * @param showsLoop whether the algorithm's pseudocode stands under every page
 * @param flaws what its text has that cannot be shown as written, which does not keep it from opening
 */
public record Lesson(
        String id,
        LessonSource source,
        OptionalInt minutes,
        boolean showsLoop,
        List<LessonPage> pages,
        SortedMap<Language, LessonText> texts,
        Map<Language, LessonText> glossaries,
        List<Message> flaws) {
    /** A teacher's own lesson may have one language only. */
    public LessonText text(Language language) {
        return Objects.requireNonNull(texts.get(texts.containsKey(language) ? language : texts.firstKey()));
    }

    public LessonText glossary(Language language) {
        return Objects.requireNonNull(glossaries.get(language));
    }

    /** The page that a student has open. */
    public LessonPage pageAt(LessonProgress progress) {
        return pages.stream()
                .filter(page -> page.id().equals(progress.step()))
                .findFirst()
                .orElse(pages.get(0));
    }

    /** The pages that ask for something. */
    public List<LessonPage> questions() {
        return pages.stream().filter(LessonPage::asks).toList();
    }

    public long answered(LessonProgress progress) {
        return questions().stream()
                .filter(page -> page.answeredBy(progress.answer(page)))
                .count();
    }

    /** The last page that can be opened. In an assignment, a later page must not give away a prediction that is still to be made. */
    public int furthest(LessonProgress progress) {
        return IntStream.range(0, pages.size())
                .filter(i -> isAssignment()
                        && pages.get(i).prediction().isPresent()
                        && !progress.answer(pages.get(i)).settled())
                .findFirst()
                .orElse(pages.size() - 1);
    }

    /** Whether it has open questions, and so is meant to be handed in. */
    public boolean isAssignment() {
        return pages.stream().anyMatch(page -> page.question().isPresent());
    }
}
