package genearcade.files.classroom;

import genearcade.files.export.CsvFile;
import genearcade.files.export.WorkbookFile;
import genearcade.lesson.Question;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class's work as a table: a row for each student, and for each question how it was left and what was written. */
public record Gradebook(ClassWork work, Map<MarkedAnswer, Recheck> checks, Grades grades) {

    private record Column(String header, Function<ClassWork.Student, Object> cell) {}

    /** For a teacher: the marks stand beside the names, each answer is exactly as it was typed, and no prediction is right or wrong. */
    public void writeWorkbook(Path path) {
        List<Column> columns = Stream.of(aboutStudents(), marks(), answers(this::statusInWords))
                .flatMap(List::stream)
                .toList();
        WorkbookFile.write(path, header(columns), rows(columns).toList());
    }

    /** For a program, which may count its columns, so the marks come last. An answer that a spreadsheet would not leave as it is has an apostrophe in front. */
    public void writeCsv(Path path) {
        List<Column> columns = Stream.of(aboutStudents(), answers(this::status), marks())
                .flatMap(List::stream)
                .toList();
        CsvFile.writeForSpreadsheet(path, header(columns), rows(columns));
    }

    /** Such as "agrees". It is empty text for a student with no result to run. */
    public String results(ClassWork.Student student) {
        return Rechecker.outcome(student, checks)
                .map(Gradebook::word)
                .orElse(Rechecker.results(student).findAny().isPresent() ? "unchecked" : "");
    }

    public String result(MarkedAnswer answer) {
        return Optional.ofNullable(checks.get(answer))
                .map(check -> word(check.outcome()))
                .orElse("");
    }

    public String status(MarkedAnswer answer) {
        return word(answer.status(checks));
    }

    /** As {@link #status}, but a vote is only "predicted". */
    public String statusInWords(MarkedAnswer answer) {
        return answer.isVote() ? "predicted" : status(answer);
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<String> header(List<Column> columns) {
        return columns.stream().map(Column::header).toList();
    }

    private Stream<List<Object>> rows(List<Column> columns) {
        return work.students().stream()
                .map(student -> columns.stream()
                        .map(column -> column.cell.apply(student))
                        .toList());
    }

    private List<Column> aboutStudents() {
        return List.of(
                new Column("student", ClassWork.Student::name),
                new Column("date", student -> LocalDate.parse(student.date())),
                new Column(
                        "files",
                        student -> student.files().stream().map(PageFile::name).collect(Collectors.joining(", "))),
                new Column("answered", ClassWork.Student::answered),
                new Column("asked", student -> student.answers().size()),
                new Column("results", this::results));
    }

    private List<Column> marks() {
        List<Column> columns = new ArrayList<>(List.of(
                new Column(
                        "assignment",
                        student -> student.answers().values().stream()
                                .map(answer -> answer.entry().lessonTitle())
                                .distinct()
                                .collect(Collectors.joining(", "))),
                new Column(
                        "total",
                        student -> grades.total(student)
                                .<Object>map(points -> points)
                                .orElse(""))));
        for (QuestionColumn question : work.columns()) {
            if (question.question().kind() != Question.Kind.PREDICTION) {
                columns.add(part(
                        question,
                        "mark",
                        answer -> grades.of(answer)
                                .points()
                                .<Object>map(points -> points)
                                .orElse(grades.of(answer).mark())));
            }
            columns.add(part(question, "comment", answer -> grades.of(answer).comment()));
        }
        return columns;
    }

    private List<Column> answers(Function<MarkedAnswer, Object> status) {
        return work.columns().stream()
                .flatMap(question -> Stream.of(
                        part(question, "status", status),
                        part(
                                question,
                                "answer",
                                answer -> Stream.of(
                                                answer.entry().chosen(),
                                                answer.entry().words())
                                        .filter(part -> !part.isEmpty())
                                        .collect(Collectors.joining("\n"))),
                        part(
                                question,
                                "failed_attempts",
                                answer -> answer.entry().failedAttempts()),
                        part(question, "result", this::result)))
                .toList();
    }

    private static Column part(QuestionColumn question, String name, Function<MarkedAnswer, Object> cell) {
        return new Column(
                question.key() + " " + name,
                student -> student.answer(question).map(cell).orElse(""));
    }
}
