package genearcade.files.classroom;

import genearcade.files.export.CsvFile;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class's work as CSV: a row for each student, and for each question how it was left and what was written. */
public final class Gradebook {
    private Gradebook() {}

    public static void write(Path path, ClassWork work, Map<ClassWork.Given, Recheck> checks) {
        CsvFile.writeForSpreadsheet(
                path,
                Stream.concat(
                                Stream.of("student", "date", "files", "answered", "asked", "results"),
                                work.questions().stream()
                                        .flatMap(question -> Stream.of("status", "answer", "failed_attempts", "result")
                                                .map(part -> question.questionKey() + " " + part)))
                        .toList(),
                work.students().stream()
                        .map(student -> Stream.concat(
                                        Stream.<Object>of(
                                                student.name(),
                                                student.date(),
                                                student.files().stream()
                                                        .map(file -> String.valueOf(file.getFileName()))
                                                        .collect(Collectors.joining(", ")),
                                                answered(student),
                                                student.answers().size(),
                                                results(student, checks)),
                                        work.questions().stream()
                                                .flatMap(question -> student.answer(question)
                                                        .map(given -> cells(given, checks))
                                                        .orElse(Stream.of("", "", "", ""))))
                                .toList()));
    }

    public static long answered(ClassWork.Student student) {
        return student.answers().values().stream()
                .filter(given -> given.entry().status() != HandIn.Status.UNANSWERED)
                .count();
    }

    /** Such as "agrees". It is empty text for a student with no result to run. */
    public static String results(ClassWork.Student student, Map<ClassWork.Given, Recheck> checks) {
        return Rechecker.outcome(student, checks)
                .map(Gradebook::word)
                .orElse(Rechecker.results(student).findAny().isPresent() ? "unchecked" : "");
    }

    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Stream<Object> cells(ClassWork.Given given, Map<ClassWork.Given, Recheck> checks) {
        HandIn.Entry entry = given.entry();
        return Stream.of(
                word(entry.status()),
                Stream.of(entry.chosen(), entry.words())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n")),
                entry.failedAttempts(),
                Optional.ofNullable(checks.get(given))
                        .map(check -> word(check.outcome()))
                        .orElse(""));
    }
}
