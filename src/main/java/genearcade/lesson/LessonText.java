package genearcade.lesson;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A lesson's words in one language. */
public record LessonText(String title, RichText credit, Map<String, Page> pages) {
    /** One step's words. The explanation is shown after the run, or once the challenge is met. */
    public record Page(String title, RichText body, String question, List<String> options, RichText explanation) {}

    public Page page(String id) {
        return Objects.requireNonNull(pages.get(id), id);
    }
}
