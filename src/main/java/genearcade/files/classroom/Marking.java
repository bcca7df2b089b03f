package genearcade.files.classroom;

import genearcade.experiment.settings.Refusal;
import genearcade.files.lesson.Questions;
import genearcade.lesson.Question;
import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Marks every answer of a class by the question that it was given to, and puts it in that question's column. */
final class Marking {
    private final AnswerKey key;
    private final Columns columns;
    private final Map<PageFile, Map<String, MarkedAnswer>> marked = new HashMap<>();
    private final List<Message> problems = new ArrayList<>();
    private final Set<Message> notes = new LinkedHashSet<>();

    /** For each prediction that the key lacks, the first page to say what happened. */
    private final Map<List<Object>, MarkedAnswer> witnesses = new HashMap<>();

    Marking(List<Page> pages, AnswerKey key) {
        this.key = key;
        columns = new Columns(key);
        pages.forEach(page -> marked.put(page.file(), mark(page)));
    }

    /** By the key of their column. */
    Map<String, MarkedAnswer> answers(Page page) {
        return marked.getOrDefault(page.file(), Map.of());
    }

    List<QuestionColumn> columns() {
        return columns.all();
    }

    /** Pages that say what does not hold. */
    List<Message> problems() {
        return problems;
    }

    /** What could not be worked out again. */
    List<Message> notes() {
        return List.copyOf(notes);
    }

    private Map<String, MarkedAnswer> mark(Page page) {
        Map<String, MarkedAnswer> answers = new LinkedHashMap<>();
        List<HandIn.Entry> entries = page.handIn().answers();
        for (int i = 0; i < entries.size(); i++) {
            HandIn.Entry entry = entries.get(i);
            Optional<AnswerKey.Match> match = key.find(entry);
            MarkedAnswer answer =
                    match.isPresent() ? byKey(page, i, entry, match.get().question()) : byPage(page, i, entry);
            List<Question> wordings =
                    match.map(found -> found.known().translations()).orElse(List.of(answer.question()));
            columns.place(answer, wordings, entries, answers);
        }
        return answers;
    }

    private MarkedAnswer byKey(Page page, int index, HandIn.Entry entry, Question question) {
        PageFile file = page.file();
        HandIn.Status mark = AnswerKey.mark(entry, question);
        if (question.kind() == Question.Kind.PREDICTION && mark != entry.status()) {
            problems.add(new Refusal(
                            "refusal.hand-in.remarked",
                            title(question),
                            entry.status().label(),
                            mark.label())
                    .in(file)
                    .reason());
        }
        return MarkedAnswer.of(page, index, question, mark);
    }

    /** A teacher's lesson may have changed, or be elsewhere. All versions of a built-in one are known, so there the page's word is not enough. */
    private MarkedAnswer byPage(Page page, int index, HandIn.Entry entry) {
        PageFile file = page.file();
        Question asked = entry.asked();
        HandIn.Status mark = AnswerKey.mark(entry, asked);
        boolean judged = !asked.takesWords() && mark != HandIn.Status.UNANSWERED;
        if (judged && !Questions.isOwn(entry.lesson())) {
            notes.add(new Refusal("refusal.hand-in.unknown-question", title(asked))
                    .in(file)
                    .reason());
            return MarkedAnswer.of(
                    page, index, asked.withoutGoal(), mark == HandIn.Status.RIGHT ? HandIn.Status.CLAIMED : mark);
        }
        MarkedAnswer answer = MarkedAnswer.of(page, index, asked, mark);
        if (judged) {
            notes.add(
                    key.questionsOf(entry.lesson()).isEmpty()
                            ? Message.of("class.note.no-lesson", entry.lessonTitle())
                            : new Refusal("refusal.hand-in.other-version", title(asked))
                                    .in(file)
                                    .reason());
        }
        if (!asked.outcome().isEmpty()) {
            MarkedAnswer first = witnesses.computeIfAbsent(
                    List.of(asked.lesson(), asked.step(), asked.text(), Set.copyOf(asked.options())), any -> answer);
            if (!Question.sameWords(first.question().outcome(), asked.outcome())) {
                problems.add(new Refusal("refusal.hand-in.other-outcome", title(asked), first.file())
                        .in(file)
                        .reason());
            }
        }
        return answer;
    }

    private static Message title(Question question) {
        return Message.of("class.question", question.page(), question.title());
    }
}
