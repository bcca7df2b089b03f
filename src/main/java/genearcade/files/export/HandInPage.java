package genearcade.files.export;

import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.lesson.Prediction;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.List;
import java.util.Map;
import org.commonmark.renderer.html.HtmlWriter;

/** A student's answers as one HTML page that needs no other file. Everything that a person wrote is escaped. */
public final class HandInPage {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1f2430; max-width: 44em; margin: 2em auto; padding: 0 1em; }
            h2 { border-bottom: 2px solid #5b46c9; margin-top: 1.8em; }
            section { break-inside: avoid; }
            blockquote { margin: 0; padding: 0.4em 0.9em; background: #f3f5f9; white-space: pre-wrap; }
            code { overflow-wrap: anywhere; }
            .right { color: #007554; font-weight: bold; }
            .open { color: #566071; }
            """;

    /** One lesson, and how far the student has come in it. */
    public record Work(Lesson lesson, LessonProgress progress) {}

    private final StringBuilder page = new StringBuilder("<!DOCTYPE html>\n");
    private final HtmlWriter html = new HtmlWriter(page);
    private final Language language;

    private HandInPage(Language language) {
        this.language = language;
    }

    public static String page(String student, List<Work> works, Language language) {
        HandInPage handIn = new HandInPage(language);
        handIn.write(student, works);
        return handIn.page.toString();
    }

    private void write(String student, List<Work> works) {
        html.tag("html", Map.of("lang", language.code()));
        html.raw("<head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><style>\n"
                + STYLE + "</style>");
        element("title", "", say("hand-in.title"));
        html.raw("</head><body>\n");
        element("h1", "", say("hand-in.title"));
        element("p", "", say("hand-in.student", student));
        works.forEach(this::lesson);
        html.raw("</body></html>\n");
    }

    private void lesson(Work work) {
        LessonText script = work.lesson.script(language);
        element("h2", "", script.title());
        List<LessonPage> asked = work.lesson.questions();
        element(
                "p",
                "open",
                say(
                        "hand-in.done",
                        asked.stream()
                                .filter(step -> work.progress.answer(step).settled())
                                .count(),
                        asked.size()));
        for (LessonPage step : work.progress.answers().isEmpty() ? List.<LessonPage>of() : asked) {
            LessonText.Page words = script.page(step.id());
            LessonProgress.Answer answer = work.progress.answer(step);
            html.tag("section");
            element("h3", "", (work.lesson.steps().indexOf(step) + 1) + ". " + words.title());
            step.prediction().ifPresentOrElse(prediction -> prediction(prediction, words, answer), () -> {
                element("p", "", words.body().text());
                element(
                        "p",
                        answer.settled() ? "right" : "open",
                        say(answer.settled() ? "challenge.met" : "hand-in.open"));
                element("code", "", answer.recipe());
            });
            element("blockquote", "", answer.note());
            html.tag("/section");
        }
    }

    private void prediction(Prediction prediction, LessonText.Page words, LessonProgress.Answer answer) {
        int chosen = answer.option().orElse(words.options().size());
        element("p", "", words.question());
        element(
                "p",
                "",
                chosen < words.options().size()
                        ? say("hand-in.predicted", words.options().get(chosen))
                        : "");
        element(
                "p",
                answer.settled() && chosen == prediction.rightOption() ? "right" : "open",
                answer.settled()
                        ? say("hand-in.outcome", words.options().get(prediction.rightOption()))
                        : say("hand-in.open"));
    }

    private void element(String tag, String style, String text) {
        if (!text.isEmpty()) {
            html.tag(tag, style.isEmpty() ? Map.of() : Map.of("class", style));
            html.text(text);
            html.tag("/" + tag);
            html.line();
        }
    }

    private String say(String key, Object... arguments) {
        return Message.of(key, arguments).in(language);
    }
}
