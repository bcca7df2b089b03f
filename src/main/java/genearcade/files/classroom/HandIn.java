package genearcade.files.classroom;

import genearcade.experiment.settings.ValueDomain;
import genearcade.files.experiment.FileHeading;
import genearcade.lesson.Attachment;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonProgress;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonText;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The data in a hand-in page: all that its teacher's table shows, and the recipes of its results.
 *
 * @param date such as 2026-03-01
 */
public record HandIn(FileHeading heading, String student, String date, List<Entry> answers) {
    static final String KIND = "gene-arcade-hand-in";

    /** How a question was left. */
    public enum Status {
        UNANSWERED,
        /** A prediction that came true, or did not. */
        RIGHT,
        WRONG,
        /** A challenge that was met, or was tried in vain. */
        MET,
        FAILED,
        /** An open question, or a prediction that was run with no choice made. */
        ANSWERED;

        public Message label() {
            return Message.of("class.status." + name().toLowerCase(Locale.ROOT));
        }
    }

    /**
     * One question and its answer.
     *
     * @param lesson the same on every computer that has the lesson
     * @param page its number in the lesson
     * @param chosen the option that was predicted, if any
     * @param attached the kind of its attachment, or empty text
     * @param data the attachment's recipe and results
     */
    public record Entry(
            String lesson,
            String lessonTitle,
            String step,
            int page,
            String title,
            String question,
            Status status,
            String chosen,
            String words,
            int failedAttempts,
            String attached,
            String caption,
            String data) {
        /** The same for every student's answer to this question. */
        public String questionKey() {
            return lesson + "/" + step;
        }

        public Optional<Attachment.Kind> attachment() {
            return ValueDomain.Choice.of(Attachment.Kind.class).parse(attached);
        }
    }

    public static HandIn of(String student, LocalDate date, List<HandInPage.Work> works, Language language) {
        return new HandIn(
                FileHeading.now(KIND),
                student,
                date.toString(),
                works.stream()
                        .flatMap(work -> work.lesson().questions().stream().map(page -> entry(work, page, language)))
                        .toList());
    }

    private static Entry entry(HandInPage.Work work, LessonPage page, Language language) {
        Lesson lesson = work.lesson();
        LessonText.Page words = lesson.script(language).page(page.id());
        LessonProgress.Answer answer = work.progress().answer(page);
        Optional<Integer> chosen = answer.option().stream()
                .boxed()
                .filter(option -> option < words.options().size())
                .findAny();
        Optional<Attachment> attachment = answer.attachment();
        return new Entry(
                // A teacher's folder is elsewhere on each computer.
                lesson.source() instanceof LessonSource.BuiltIn builtIn
                        ? builtIn.name()
                        : "own:" + lesson.script(lesson.scripts().firstKey()).title(),
                lesson.script(language).title(),
                page.id(),
                lesson.steps().indexOf(page) + 1,
                words.title(),
                page.challenge().isPresent() ? words.body().text() : words.question(),
                status(page, answer, chosen),
                chosen.map(words.options()::get).orElse(""),
                answer.note(),
                answer.failures().size(),
                attachment
                        .map(attached ->
                                ValueDomain.Choice.of(Attachment.Kind.class).write(attached.kind()))
                        .orElse(""),
                attachment.map(Attachment::caption).orElse(""),
                attachment.map(Attachment::data).orElse(""));
    }

    private static Status status(LessonPage page, LessonProgress.Answer answer, Optional<Integer> chosen) {
        if (!page.answeredBy(answer)) {
            return answer.failures().isEmpty() ? Status.UNANSWERED : Status.FAILED;
        }
        return page.challenge().isPresent()
                ? Status.MET
                : page.prediction()
                        .flatMap(prediction ->
                                chosen.map(option -> option == prediction.rightOption() ? Status.RIGHT : Status.WRONG))
                        .orElse(Status.ANSWERED);
    }
}
