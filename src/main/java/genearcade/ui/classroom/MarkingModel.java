package genearcade.ui.classroom;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Grade;
import genearcade.files.classroom.Grades;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.QuestionColumn;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The question that is being marked, its answers' pictures, and what the teacher has written. */
final class MarkingModel {

    /** So many answers are on the screen at once, since the pictures of a thousand would not fit in memory. */
    static final int BATCH = 40;

    /** One student's answer to the question. */
    record Row(ClassWork.Student student, MarkedAnswer answer) {}

    /** The answers that are on the screen: {@code rows} from {@code first} on, a batch at most. */
    record Shown(QuestionColumn question, List<Row> rows, int first) {
        List<Row> batch() {
            return rows.subList(first, Math.min(rows.size(), first + BATCH));
        }
    }

    /** Empty until the stored marks have been read, and in a class with no answers. */
    final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<Grades> grades = new SimpleObjectProperty<>(Grades.NONE);
    final AnswerPictures pictures;

    private final WindowContext context;
    private final ObservableValue<ClassWork> work;
    private final TaskQueue reading;

    MarkingModel(WindowContext context, ObservableValue<ClassWork> work, TaskRunner taskRunner, Notice notice) {
        this.context = context;
        this.work = work;
        pictures = new AnswerPictures(taskRunner, notice);
        reading = new TaskQueue(taskRunner, notice::fail);
        reading.submit(job -> context.userStore().grades(), stored -> {
            grades.set(stored);
            work.subscribe(now ->
                    now.columns().stream().findFirst().ifPresentOrElse(this::ask, () -> shown.set(Optional.empty())));
        });
    }

    boolean settled() {
        return reading.settled() && pictures.settled();
    }

    void ask(QuestionColumn question) {
        show(new Shown(
                question,
                work.getValue().students().stream()
                        .flatMap(student -> student.answer(question).map(answer -> new Row(student, answer)).stream())
                        .toList(),
                0));
    }

    void showFrom(int first) {
        shown.get().ifPresent(now -> show(new Shown(now.question, now.rows, first)));
    }

    void mark(MarkedAnswer answer, String mark) {
        change(all -> all.with(answer, grade -> new Grade(mark.strip(), grade.comment())));
    }

    void comment(MarkedAnswer answer, String comment) {
        change(all -> all.with(answer, grade -> new Grade(grade.mark(), comment)));
    }

    void writeModelAnswer(QuestionColumn question, String words) {
        change(all -> all.withModelAnswer(question, words));
    }

    private void change(UnaryOperator<Grades> change) {
        grades.set(change.apply(grades.get()));
        context.userStore().grade(change);
    }

    private void show(Shown next) {
        pictures.clear();
        shown.set(Optional.of(next));
        pictures.fetchThumbnails(next.batch().stream().map(Row::answer).toList());
    }
}
