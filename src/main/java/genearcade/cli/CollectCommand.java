package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.experiment.settings.Refusal;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Gradebook;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.HandInFile;
import genearcade.files.classroom.PooledSweep;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.wording.Message;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "collect",
        description = "Read a folder of hand-ins, run their results again, and say who answered what.")
final class CollectCommand implements Runnable {
    @Parameters(paramLabel = "FOLDER")
    private Path folder = Path.of("");

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each student, for a gradebook.")
    private @Nullable Path csv;

    @Mixin
    private final WorkOptions options = new WorkOptions();

    private final PrintWriter out;
    private final PrintWriter err;

    CollectCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        if (!ClassWork.holdsPages(folder) || !Files.exists(folder)) {
            throw new Refusal(Files.exists(folder) ? "refusal.class.empty" : "refusal.file.missing").in(folder);
        }
        if (csv != null && HandInFile.isPage(csv)) {
            throw Refusal.because("--csv " + csv + " is named like a hand-in; choose a name that ends in .csv");
        }
        OutputFiles outputs = new OutputFiles().add("--csv", csv);
        ClassWork work = ClassWork.read(folder, share -> {});
        work.students().forEach(student -> student.files().forEach(file -> outputs.spare(file, "a hand-in")));
        work.problems().forEach(problem -> err.println(Commands.complaint(printable(problem))));
        err.flush();
        Map<ClassWork.Given, Recheck> checks;
        try (TerminalProgress progress = new TerminalProgress("checking", 100)) {
            checks = Rechecker.check(
                    work, options.threads(), () -> false, (soFar, share) -> progress.stepTo(Math.round(100 * share)));
        }
        out.print(options.json ? JsonOutput.line(asJson(work, checks)) : asText(work, checks));
        if (csv != null) {
            Gradebook.write(csv, work, checks);
        }
    }

    private static String asText(ClassWork work, Map<ClassWork.Given, Recheck> checks) {
        String row = "%-24s %-11s %-9s %s\n";
        StringBuilder text =
                new StringBuilder(String.format(Locale.ROOT, row, "student", "date", "answered", "results"));
        work.students()
                .forEach(student -> text.append(String.format(
                        Locale.ROOT,
                        row,
                        printable(student.name()),
                        student.date(),
                        Gradebook.answered(student) + " of " + student.answers().size(),
                        Gradebook.results(student, checks))));
        for (HandIn.Entry question : work.questions()) {
            text.append(
                    "\n" + printable(question.lessonTitle() + ", " + question.page() + ". " + question.title()) + "\n");
            work.students()
                    .forEach(student -> student.answer(question)
                            .ifPresent(given -> text.append(
                                    "  " + printable(student.name()) + ": " + describe(given, checks) + "\n")));
        }
        PooledSweep.of(work, checks)
                .forEach(pool -> text.append("\nThe sweeps of " + pool.students() + " students, "
                        + pool.results().done() + " runs: " + pool.finding().sentence() + "\n"));
        return text.toString();
    }

    private static String describe(ClassWork.Given given, Map<ClassWork.Given, Recheck> checks) {
        HandIn.Entry entry = given.entry();
        Optional<Recheck> check = Optional.ofNullable(checks.get(given));
        return Stream.of(
                        Gradebook.word(entry.status()),
                        entry.chosen(),
                        entry.words(),
                        entry.failedAttempts() > 0 ? entry.failedAttempts() + " failed attempts" : "",
                        check.map(done -> entry.attached() + " " + Gradebook.word(done.outcome()))
                                .orElse(""),
                        check.flatMap(Recheck::reason).map(Message::toString).orElse(""))
                .filter(part -> !part.isEmpty())
                .map(CollectCommand::printable)
                .collect(Collectors.joining(" | "));
    }

    /** A student's text cannot move the cursor or begin a line of its own. */
    private static String printable(Object text) {
        return text.toString().replaceAll("[\\p{Cc}\\p{Cf}]+", " ");
    }

    private static JsonNode asJson(ClassWork work, Map<ClassWork.Given, Recheck> checks) {
        ObjectNode root = JsonOutput.object();
        ArrayNode students = root.putArray("students");
        for (ClassWork.Student student : work.students()) {
            ObjectNode node = students.addObject()
                    .put("name", student.name())
                    .put("date", student.date())
                    .put("results", Gradebook.results(student, checks));
            ArrayNode answers = node.putArray("answers");
            student.answers()
                    .forEach((key, given) -> answers.addObject()
                            .put("question", key)
                            .put("file", given.file().toString())
                            .put("status", Gradebook.word(given.entry().status()))
                            .put("chosen", given.entry().chosen())
                            .put("words", given.entry().words())
                            .put("failedAttempts", given.entry().failedAttempts())
                            .put("attached", given.entry().attached())
                            .put(
                                    "result",
                                    Optional.ofNullable(checks.get(given))
                                            .map(check -> Gradebook.word(check.outcome()))
                                            .orElse("")));
        }
        ArrayNode problems = root.putArray("problems");
        work.problems().forEach(problem -> problems.add(problem.toString()));
        return root;
    }
}
