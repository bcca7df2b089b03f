package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Duplicate;
import genearcade.files.classroom.Gradebook;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.PooledSweep;
import genearcade.files.classroom.QuestionColumn;
import genearcade.files.classroom.Recheck;
import genearcade.lesson.Question;
import genearcade.wording.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code collect} prints. */
record ClassOutput(Gradebook gradebook) {
    /** All that a teacher should look at, a line each. */
    static List<String> remarks(ClassWork work) {
        return Stream.concat(
                        Stream.concat(work.problems().stream(), work.notes().stream())
                                .map(Message::toString),
                        work.duplicates().stream().map(ClassOutput::describe))
                .toList();
    }

    /** A student's text cannot move the cursor or begin a line of its own. */
    static String printable(Object text) {
        return text.toString().replaceAll("[\\p{Cc}\\p{Cf}]+", " ");
    }

    String text() {
        ClassWork work = gradebook.work();
        String row = "%-24s %-11s %-9s %s\n";
        StringBuilder text =
                new StringBuilder(String.format(Locale.ROOT, row, "student", "date", "answered", "results"));
        for (ClassWork.Student student : work.students()) {
            text.append(String.format(
                    Locale.ROOT,
                    row,
                    printable(student.label()),
                    student.date(),
                    student.answered() + " of " + student.answers().size(),
                    gradebook.results(student)));
            if (!student.label().equals(student.name())) {
                student.files().forEach(file -> text.append("  " + printable(file.name()) + "\n"));
            }
        }
        for (QuestionColumn column : work.columns()) {
            Question question = column.question();
            text.append("\n"
                    + printable(question.lessonTitle() + ", " + question.page() + ". " + question.title()
                            + (column.earlier() ? " (an earlier version: " + question.text() + ")" : ""))
                    + "\n");
            work.students()
                    .forEach(student -> student.answer(column)
                            .ifPresent(answer ->
                                    text.append("  " + printable(student.label()) + ": " + describe(answer) + "\n")));
        }
        PooledSweep.of(work, gradebook.checks())
                .forEach(pool -> text.append("\nThe sweeps of " + pool.students() + " students, "
                        + pool.results().done() + " runs: " + pool.finding().sentence() + "\n"));
        return text.toString();
    }

    JsonNode json() {
        ObjectNode root = JsonOutput.object();
        ArrayNode students = root.putArray("students");
        for (ClassWork.Student student : gradebook.work().students()) {
            ArrayNode answers = students.addObject()
                    .put("name", student.name())
                    .put("date", student.date())
                    .put("results", gradebook.results(student))
                    .putArray("answers");
            student.answers()
                    .forEach((key, answer) -> answers.addObject()
                            .put("question", key)
                            .put("asked", answer.entry().question())
                            .put("file", answer.file().toString())
                            .put("status", gradebook.status(answer))
                            .put("chosen", answer.entry().chosen())
                            .put("words", answer.entry().words())
                            .put("failedAttempts", answer.entry().failedAttempts())
                            .put("attached", answer.entry().attached())
                            .put("result", gradebook.result(answer))
                            .put("mark", gradebook.grades().of(answer).mark())
                            .put("comment", gradebook.grades().of(answer).comment()));
        }
        remarks(gradebook.work()).forEach(root.putArray("problems")::add);
        return root;
    }

    private static String describe(Duplicate duplicate) {
        return duplicate.heading() + " "
                + duplicate.all().stream()
                        .map(one -> (duplicate.counted().contains(one) ? "Counted: " : "Set aside: ")
                                + one.page().file().name() + " (" + Duplicate.describe(one) + "). ")
                        .collect(Collectors.joining())
                + "Choose with --keep PAGE.";
    }

    private String describe(MarkedAnswer answer) {
        HandIn.Entry entry = answer.entry();
        Optional<Recheck> check = Optional.ofNullable(gradebook.checks().get(answer));
        return Stream.of(
                        gradebook.statusInWords(answer),
                        entry.chosen(),
                        entry.words(),
                        entry.failedAttempts() > 0 ? entry.failedAttempts() + " failed attempts" : "",
                        check.isPresent() ? entry.attached() + " " + gradebook.result(answer) : "",
                        check.flatMap(Recheck::reason).map(Message::toString).orElse(""))
                .filter(part -> !part.isEmpty())
                .map(ClassOutput::printable)
                .collect(Collectors.joining(" | "));
    }
}
