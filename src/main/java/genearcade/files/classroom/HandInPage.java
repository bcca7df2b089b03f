package genearcade.files.classroom;

import genearcade.files.experiment.StoredJson;
import genearcade.files.lesson.ReleasedQuestion;
import genearcade.lesson.Attachment;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonText;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.renderer.html.HtmlWriter;

/** A student's answers as one HTML page that needs no other file. Everything that a person wrote is escaped. */
public final class HandInPage {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1f2430; max-width: 44em; margin: 2em auto; padding: 0 1em; }
            h2 { border-bottom: 2px solid #5b46c9; margin-top: 1.8em; }
            section { break-inside: avoid; }
            blockquote { margin: 0; padding: 0.4em 0.9em; background: #f3f5f9; white-space: pre-wrap; }
            code { overflow-wrap: anywhere; }
            figure { margin: 0.8em 0; }
            img { max-width: 100%; border: 1px solid #d5dae3; }
            figcaption { color: #566071; white-space: pre-wrap; }
            .right { color: #007554; font-weight: bold; }
            .open { color: #566071; }
            """;

    private static final int LONGEST_PART = 35;

    /** One lesson, and how far the student has come in it. */
    public record Work(Lesson lesson, LessonProgress progress) {}

    private final StringBuilder page = new StringBuilder("<!DOCTYPE html>\n");
    private final HtmlWriter html = new HtmlWriter(page);
    private final Language language;
    private int entries;

    private HandInPage(Language language) {
        this.language = language;
    }

    /** Such as "Kim - The mutation rate.html", without whatever a file's name cannot hold. */
    public static String fileName(String student, List<Work> works, Language language) {
        String lesson = works.size() == 1
                ? works.get(0).lesson.script(language).title()
                : Message.of("hand-in.title").in(language);
        return Stream.of(student, lesson)
                .map(part -> part.replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|]", " ")
                        .replaceFirst("^[.\\s]+", "")
                        .strip())
                .map(part -> part.substring(
                        0, part.offsetByCodePoints(0, Math.min(LONGEST_PART, part.codePointCount(0, part.length())))))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" - ", "", ".html"));
    }

    /** Throws a {@link Refusal} for a page that a teacher could not collect. */
    public static String page(String student, LocalDate date, List<Work> works, Language language) {
        HandInPage handIn = new HandInPage(language);
        handIn.write(HandIn.of(student, date, works, language), works);
        String page = handIn.page.toString();
        HandInFile.parse(page);
        return page;
    }

    private void write(HandIn data, List<Work> works) {
        html.tag("html", Map.of("lang", language.code()));
        html.raw("<head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><style>\n"
                + STYLE + "</style>");
        element(
                "title",
                "",
                say(
                        "menu.part",
                        data.student(),
                        works.size() == 1 ? works.get(0).lesson.script(language).title() : say("hand-in.title")));
        html.raw("<script type=\"application/json\" id=\"" + HandIn.KIND + "\">" + StoredJson.write(data)
                + "</script></head><body>\n");
        element("h1", "", say("hand-in.title"));
        element("p", "", say("hand-in.student", data.student()));
        element("p", "", say("hand-in.date", data.date()));
        works.forEach(this::lesson);
        html.raw("</body></html>\n");
    }

    private void lesson(Work work) {
        LessonText script = work.lesson.script(language);
        element("h2", "", script.title());
        element(
                "p",
                "open",
                say(
                        "hand-in.done",
                        work.lesson.answered(work.progress),
                        work.lesson.questions().size()));
        for (LessonPage step : work.lesson.questions()) {
            LessonText.Page words = script.page(step.id());
            LessonProgress.Answer answer = work.progress.answer(step);
            html.tag("section");
            element("h3", "", (work.lesson.steps().indexOf(step) + 1) + ". " + words.title());
            step.prediction()
                    .ifPresent(prediction ->
                            prediction(words.question(), words.options(), prediction.rightOption(), answer));
            step.challenge().ifPresent(challenge -> challenge(words, answer));
            step.question().ifPresent(open -> {
                element("p", "", words.question());
                element("p", "open", step.answeredBy(answer) ? "" : say("hand-in.open"));
            });
            element("blockquote", "", answer.note());
            answer.attachment().ifPresent(this::figure);
            html.tag("/section");
            entries++;
        }
        for (ReleasedQuestion retired : ReleasedQuestion.retiredFrom(work.lesson, language)) {
            LessonProgress.Answer answer = work.progress.answers().get(retired.step());
            if (answer != null) {
                html.tag("section");
                element("h3", "", say("hand-in.retired"));
                prediction(retired.question(), retired.options(), retired.right(), answer);
                element("blockquote", "", answer.note());
                html.tag("/section");
            }
        }
    }

    private void challenge(LessonText.Page words, LessonProgress.Answer answer) {
        element("p", "", words.body().text());
        element(
                "p",
                answer.settled() ? "right" : "open",
                say(
                        answer.settled()
                                ? "challenge.met"
                                : answer.failures().isEmpty() ? "hand-in.open" : "hand-in.not-met"));
        element("code", "", answer.recipe());
        if (!answer.failures().isEmpty()) {
            element("p", "open", say("hand-in.failures", answer.failures().size()));
            html.tag("ol");
            answer.failures().forEach(tried -> element("li", "open", tried));
            html.tag("/ol");
        }
    }

    private void figure(Attachment attached) {
        html.tag("figure");
        Map<String, String> image = new LinkedHashMap<>();
        image.put("id", HandInFile.PICTURE + entries);
        image.put("src", HandInFile.PNG + attached.picture());
        image.put("alt", "");
        html.tag("img", image);
        element("figcaption", "", attached.caption());
        html.tag("/figure");
    }

    private void prediction(String question, List<String> options, int right, LessonProgress.Answer answer) {
        int chosen = answer.option().orElse(options.size());
        element("p", "", question);
        element("p", "", chosen < options.size() ? say("hand-in.predicted", options.get(chosen)) : "");
        element(
                "p",
                answer.settled() && chosen == right ? "right" : "open",
                answer.settled() ? say("hand-in.outcome", options.get(right)) : say("hand-in.open"));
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
