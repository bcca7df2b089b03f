package genearcade.files.classroom;

import genearcade.experiment.settings.Refusal;
import genearcade.files.lesson.ReleasedQuestions;
import genearcade.lesson.Lesson;
import genearcade.wording.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** A class's hand-ins, marked, as a row for each student and a column for each question. */
public final class ClassWork {
    /**
     * One row.
     *
     * @param label the name, and a number where another row has that name too
     * @param latest the last of their pages to be written
     * @param answers by the key of their column
     */
    public record Student(String label, Page latest, List<PageFile> files, Map<String, MarkedAnswer> answers) {
        public String name() {
            return latest.student();
        }

        public String date() {
            return latest.handIn().date();
        }

        public Optional<MarkedAnswer> answer(QuestionColumn question) {
            return Optional.ofNullable(answers.get(question.key()));
        }

        public long answered() {
            return answers.values().stream()
                    .filter(answer -> answer.mark() != HandIn.Status.UNANSWERED)
                    .count();
        }
    }

    private final Path folder;
    private final List<Page> pages;
    private final List<Message> unread;
    private final List<Namesakes> names;
    private final Marking marking;
    private final Map<Submission, Boolean> choices;
    private final List<Student> students = new ArrayList<>();
    private final List<Message> notes;
    private final Lookalikes lookalikes;

    private ClassWork(
            Path folder, List<Page> pages, List<Message> unread, Marking marking, Map<Submission, Boolean> choices) {
        this.folder = folder;
        this.pages = pages;
        this.unread = unread;
        this.marking = marking;
        this.choices = choices;
        names = Namesakes.of(pages);
        notes = new ArrayList<>(marking.notes());
        for (Namesakes name : names) {
            List<List<Submission>> rows = name.rows(choices, notes);
            for (int i = 0; i < rows.size(); i++) {
                students.add(student(rows.get(i), rows.size() == 1 ? "" : " (" + (i + 1) + ")", marking));
            }
        }
        students.sort(Comparator.comparing(Student::label, Collator.getInstance(Locale.ROOT)));
        lookalikes = new Lookalikes(students);
        notes.addAll(0, lookalikes.notes());
    }

    /** Whether the path is, or leads to, a page or a zip. */
    public static boolean holdsPages(Path path) {
        return HandInSearch.holdsPages(path);
    }

    /** Of a folder, a zip or one page. {@code progress} may throw to stop it. */
    public static ClassWork read(Path given, DoubleConsumer progress) {
        if (!holdsPages(given)) {
            throw new Refusal(Files.exists(given) ? "refusal.class.empty" : "refusal.file.missing").in(given);
        }
        HandInSearch found = new HandInSearch(given, progress);
        return new ClassWork(given, found.pages(), found.problems(), marking(found.pages(), List.of()), Map.of());
    }

    /** Marked by a teacher's own lessons as well as by the built-in ones. */
    public ClassWork markedBy(List<Lesson> own) {
        return new ClassWork(folder, pages, unread, marking(pages, own), choices);
    }

    /** With one of a duplicate's pages in the table, or out of it. */
    public ClassWork counting(Submission submission, boolean counts) {
        Map<Submission, Boolean> chosen = new HashMap<>(choices);
        chosen.put(submission, counts);
        return new ClassWork(folder, pages, unread, marking, chosen);
    }

    /** With these pages in the place of any others that have the same name and lesson. */
    public ClassWork keeping(List<Page> kept) {
        Map<Submission, Boolean> chosen = new HashMap<>(choices);
        names.forEach(name -> chosen.putAll(name.keeping(kept)));
        return new ClassWork(folder, pages, unread, marking, chosen);
    }

    /** What the teacher gave. */
    public Path folder() {
        return folder;
    }

    /** All that could be read, whether they count or not. */
    public List<Page> pages() {
        return pages;
    }

    public List<Student> students() {
        return List.copyOf(students);
    }

    public List<QuestionColumn> columns() {
        return marking.columns().stream()
                .filter(column -> students.stream()
                        .anyMatch(student -> student.answer(column).isPresent()))
                .toList();
    }

    /** A message for each file that was left out, or says what does not hold. */
    public List<Message> problems() {
        return Stream.of(
                        unread.stream(),
                        names.stream().flatMap(name -> name.repeats().stream()),
                        marking.problems().stream())
                .flatMap(some -> some)
                .toList();
    }

    /** What could not be settled from the pages, though nothing is wrong with them. */
    public List<Message> notes() {
        return List.copyOf(notes);
    }

    public Lookalikes lookalikes() {
        return lookalikes;
    }

    public List<Duplicate> duplicates() {
        return names.stream().flatMap(name -> name.duplicates(choices).stream()).toList();
    }

    private static Marking marking(List<Page> pages, List<Lesson> own) {
        return new Marking(pages, new AnswerKey(own, ReleasedQuestions.ALL));
    }

    private static Student student(List<Submission> row, String number, Marking marking) {
        Map<String, MarkedAnswer> answers = new LinkedHashMap<>();
        row.forEach(submission -> marking.answers(submission.page()).forEach((key, answer) -> {
            if (answer.entry().lesson().equals(submission.lesson())) {
                answers.put(key, answer);
            }
        }));
        Page latest = row.stream()
                .map(Submission::page)
                .max(Comparator.comparing(page -> page.handIn().when()))
                .orElseThrow();
        return new Student(
                latest.student() + number,
                latest,
                row.stream()
                        .map(submission -> submission.page().file())
                        .distinct()
                        .toList(),
                answers);
    }
}
