package genearcade.cli;

import genearcade.evaluation.Workers;
import genearcade.experiment.recorded.RecordedRun;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.CrossoverKind;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.OpenedFile;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.level.FileKind;
import genearcade.files.level.LevelFolder;
import genearcade.files.record.RecordFolder;
import genearcade.files.setup.IgnoredKeys;
import genearcade.files.setup.SettingsFormat;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonCheck;
import genearcade.lesson.LessonSource;
import genearcade.lesson.OptionOverlap;
import genearcade.wording.Message;
import genearcade.world.Level;
import genearcade.world.platformer.PlatformerLevel;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Check setups, levels, folders of levels, saved runs, records and lesson folders. A lesson's steps are all run.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE|FOLDER")
    private List<Path> paths = new ArrayList<>();

    private final PrintWriter out;
    private final PrintWriter err;

    CheckCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** One bad file does not keep the others from being checked. */
    @Override
    public Integer call() {
        int status = ExitCode.OK;
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            for (Path path : paths) {
                List<Message> faults = faults(path, workers);
                out.flush();
                faults.forEach(fault -> err.println(Commands.complaint(fault)));
                status = faults.isEmpty() ? status : ExitCode.USAGE;
            }
        }
        return status;
    }

    private List<Message> faults(Path path, Workers workers) {
        try {
            Optional<WorldKind> world =
                    Files.exists(path.resolve(FileKind.LESSON_FILE)) || RecordFolder.holdsRecords(path)
                            ? Optional.empty()
                            : LevelFolder.world(path);
            if (world.isPresent()) {
                List<NamedLevel> levels = LevelFolder.read(path, world.get());
                out.print(path + ": "
                        + describe(
                                levels,
                                "folder of " + levels.size() + " " + world.get().key()
                                        + (levels.size() == 1 ? " level" : " levels"))
                        + "\n");
                return List.of();
            }
            OpenedFile opened = OpenedFile.open(path, workers, share -> {});
            List<Message> faults = opened instanceof OpenedFile.OfLesson folder
                    ? run(folder.lesson(), workers)
                    : opened instanceof OpenedFile.OfClass handed
                            ? handed.work().problems()
                            : List.of();
            if (faults.isEmpty()) {
                out.print(path + ": " + describe(opened) + "\n");
                ignoredKeys(path, opened).forEach(key -> out.print("  warning: " + key + "\n"));
            }
            return faults;
        } catch (Refusal refusal) {
            return List.of(refusal.reason());
        }
    }

    private static List<Message> ignoredKeys(Path path, OpenedFile opened) {
        if (opened instanceof OpenedFile.OfLesson lesson) {
            return IgnoredKeys.inLesson(lesson.folder());
        }
        return opened instanceof OpenedFile.OfSetup ? IgnoredKeys.in(path) : List.of();
    }

    private static List<Message> run(Lesson lesson, Workers workers) {
        try (TerminalProgress progress =
                new TerminalProgress("steps", lesson.pages().size())) {
            return LessonCheck.faults(lesson, workers, progress::stepTo);
        }
    }

    private static String describe(OpenedFile opened) {
        if (opened instanceof OpenedFile.OfLevel level) {
            return describe(level.level(), level.world().key() + " level")
                    + (level.level() instanceof PlatformerLevel tiles
                            ? "\n  start: column " + (tiles.start().column() + 1) + ", row "
                                    + (tiles.start().row() + 1) + " from the top"
                            : "")
                    + level.simplifications().stream()
                            .map(what -> "\n  simplified: " + what)
                            .collect(Collectors.joining());
        }
        if (opened instanceof OpenedFile.OfSetup file) {
            Setup setup = file.setup();
            String kind = setup.get(SettingKeys.WORLD).key() + " setup";
            return setup.ownsLevelSet()
                    ? describe(setup.ownLevels(), kind)
                    : describe(setup.arena().level(), kind);
        }
        if (opened instanceof OpenedFile.OfExperiment saved) {
            return "a good saved "
                    + (saved.experiment().sweep().isPresent()
                            ? "sweep"
                            : saved.experiment().ablation().isPresent() ? "ablation" : "comparison")
                    + " of " + saved.experiment().results().done() + " runs";
        }
        if (opened instanceof OpenedFile.OfRecords own) {
            List<RecordedRun> runs = own.records().runs().stream()
                    .filter(run -> own.chosen().map(run.name()::equals).orElse(true))
                    .toList();
            return (own.chosen().isPresent() ? "a good record" : "a good folder of records") + " of "
                    + runs.stream().mapToLong(RecordedRun::games).sum() + " games"
                    + runs.stream()
                            .findFirst()
                            .map(run -> " of " + run.setup().name() + " on "
                                    + run.setup().levelsName())
                            .orElse("");
        }
        if (opened instanceof OpenedFile.OfHandRun bred) {
            return "a good run of " + bred.run().games() + " games, in which "
                    + bred.run().byHand() + " of " + bred.run().children().size() + " children were bred by hand";
        }
        if (opened instanceof OpenedFile.OfClass handed) {
            return "the hand-ins of " + handed.work().students().size()
                    + " students, whose results 'collect' runs again";
        }
        if (opened instanceof OpenedFile.OfRun run) {
            Run at = run.saved().bookmark().cursor().run();
            return "a good saved run of " + at.setup().name() + ", at generation " + at.number()
                    + run.saved().warnings().stream()
                            .map(warning -> "\n  " + warning)
                            .collect(Collectors.joining());
        }
        Lesson lesson = ((OpenedFile.OfLesson) opened).lesson();
        int pages = lesson.pages().size();
        return "a good lesson of " + pages + (pages == 1 ? " step" : " steps")
                + ", whose figures and answers agree with its runs"
                + OptionOverlap.in(lesson).stream()
                        .map(overlap -> "\n  warning: " + overlap)
                        .collect(Collectors.joining())
                + (keepsFirstTwoPoint(lesson)
                        ? "\n  note: its two-point crossover is the Breakout article's form. For the textbook's, add 'format: 2' to "
                                + FileKind.LESSON_FILE + " and check its figures again"
                        : "");
    }

    private static boolean keepsFirstTwoPoint(Lesson lesson) {
        return lesson.source() instanceof LessonSource.Folder own
                && LessonFolder.formatOf(own.path()) == SettingsFormat.FIRST
                && lesson.pages().stream()
                        .flatMap(page -> page.scene().subject().setups().stream())
                        .anyMatch(setup -> !setup.name().equals("breakout/article")
                                && setup.settings().effective(SettingKeys.CROSSOVER)
                                        == CrossoverKind.ARTICLE_TWO_POINT);
    }

    private static String describe(Level<?> level, String kind) {
        return level.warning()
                .map(warning -> "a " + kind + "\n  warning: " + warning)
                .orElse("a good " + kind);
    }

    private static String describe(List<NamedLevel> levels, String kind) {
        String warnings = levels.stream()
                .flatMap(named ->
                        named
                                .level()
                                .warning()
                                .map(warning -> "\n  warning: " + named.name() + ": " + warning)
                                .stream())
                .collect(Collectors.joining());
        return (warnings.isEmpty() ? "a good " : "a ") + kind + warnings;
    }
}
