package genearcade.cli;

import genearcade.experiment.settings.Refusal;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Gradebook;
import genearcade.files.classroom.Grades;
import genearcade.files.classroom.HandInFile;
import genearcade.files.classroom.Page;
import genearcade.files.classroom.Rechecker;
import genearcade.files.home.HomeFolder;
import genearcade.files.home.StoredGrades;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.text.FileAccess;
import genearcade.lesson.Lesson;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "collect",
        description = "Read a folder or a zip of hand-ins, run their results again, and say who answered what.")
final class CollectCommand implements Runnable {
    @Parameters(paramLabel = "FOLDER|ZIP")
    private Path folder = Path.of("");

    @Option(
            names = "--xlsx",
            paramLabel = "FILE",
            description = "Write the gradebook for a spreadsheet, with each answer as it was typed.")
    private @Nullable Path xlsx;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the gradebook as CSV, for another program.")
    private @Nullable Path csv;

    @Option(
            names = "--lesson",
            paramLabel = "FOLDER",
            description = "Mark by this lesson of your own, if the window has never opened it. It may be repeated.")
    private List<Path> lessons = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "PAGE",
            description = "Count this page, and no other with its name and lesson. It may be repeated.")
    private List<String> keep = new ArrayList<>();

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
        refuseIfNamedLikeAPage("--csv", csv);
        refuseIfNamedLikeAPage("--xlsx", xlsx);
        OutputFiles outputs = new OutputFiles().add("--csv", csv).add("--xlsx", xlsx);
        List<Lesson> own = ownLessons();
        ClassWork all = ClassWork.read(folder, share -> {}).markedBy(own);
        all.pages().forEach(page -> outputs.spare(page.file().file(), "a hand-in"));
        ClassWork work = all.keeping(keep.stream().map(name -> named(name, all)).toList());
        ClassOutput.remarks(work).forEach(remark -> err.println(Commands.complaint(ClassOutput.printable(remark))));
        err.flush();
        Grades grades = new StoredGrades(HomeFolder.usual()).peek();
        Gradebook gradebook;
        try (TerminalProgress progress = new TerminalProgress("checking", 100)) {
            gradebook = new Gradebook(
                    work,
                    Rechecker.check(
                            work,
                            Map.of(),
                            options.threads(),
                            () -> false,
                            (soFar, share) -> progress.stepTo(Math.round(100 * share))),
                    grades);
        }
        ClassOutput output = new ClassOutput(gradebook);
        out.print(options.json ? JsonOutput.line(output.json()) : output.text());
        if (csv != null) {
            gradebook.writeCsv(csv);
        }
        if (xlsx != null) {
            gradebook.writeWorkbook(xlsx);
        }
    }

    private static void refuseIfNamedLikeAPage(String option, @Nullable Path output) {
        if (output != null && HandInFile.isPage(output)) {
            throw Refusal.because(option + " " + output + " is named like a hand-in; choose a name that ends in ."
                    + option.substring("--".length()));
        }
    }

    /** Those that were named, and then those on the window's Lessons page. */
    private List<Lesson> ownLessons() {
        return Stream.concat(lessons.stream().map(LessonFolder::read), HomeFolder.usual().ownLessons().stream())
                .toList();
    }

    /** By its whole path, or by that from the folder or zip. */
    private static Page named(String name, ClassWork work) {
        Optional<Path> path = FileAccess.path(Path.of(""), name).map(CollectCommand::whole);
        return work.pages().stream()
                .filter(page -> page.file().name().equals(name.replace('\\', '/'))
                        || page.file().toString().equals(name)
                        || (page.file().inside().isEmpty()
                                && path.equals(Optional.of(whole(page.file().file())))))
                .findFirst()
                .orElseThrow(() -> Refusal.because("--keep " + name + " is none of the hand-ins in " + work.folder()));
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
