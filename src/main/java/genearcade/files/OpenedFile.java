package genearcade.files;

import genearcade.evaluation.Workers;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.ClassWork;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.hand.StoredHandRun;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.level.FileKind;
import genearcade.files.level.LevelFormat;
import genearcade.files.record.RecordFolder;
import genearcade.files.run.SavedRun;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import genearcade.files.text.TextFile;
import genearcade.lesson.Lesson;
import genearcade.wording.Message;
import genearcade.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Any file or folder that Gene Arcade opens. Which kind it is follows from what it holds. */
public sealed interface OpenedFile {
    /** A setup file. */
    record OfSetup(Setup setup) implements OpenedFile {}

    /** A level, and what of it the game leaves out. */
    record OfLevel(Path path, WorldKind world, Level<?> level, List<Message> simplifications) implements OpenedFile {
        /** The same settings, on this level. */
        public Setup under(Setup setup) {
            return setup.on(path.toString(), level);
        }
    }

    /** A lesson folder. */
    record OfLesson(Path folder, Lesson lesson) implements OpenedFile {}

    /** A saved run. */
    record OfRun(SavedRun saved) implements OpenedFile {}

    /** A saved comparison or sweep. */
    record OfExperiment(Experiment experiment) implements OpenedFile {}

    /**
     * The records of someone's own algorithm.
     *
     * @param chosen the name of the one that was opened, unless their folder was
     */
    record OfRecords(RecordedContender records, Optional<String> chosen) implements OpenedFile {}

    /** The six cars, bred by hand. */
    record OfHandRun(HandRun run) implements OpenedFile {}

    /** A folder or a zip of hand-ins, or one of them. */
    record OfClass(ClassWork work) implements OpenedFile {}

    /** Only a saved run, records and a class's work report progress. */
    static OpenedFile open(Path path, Workers workers, DoubleConsumer progress) {
        if (Files.exists(path) && !Files.exists(path.resolve(FileKind.LESSON_FILE)) && ClassWork.holdsPages(path)) {
            return new OfClass(ClassWork.read(path, progress));
        }
        if (!Files.exists(path.resolve(FileKind.LESSON_FILE)) && RecordFolder.holdsRecords(path)) {
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            return new OfRecords(RecordFolder.read(path, name, progress), Optional.empty());
        }
        FileKind kind = FileKind.of(path);
        return switch (kind) {
            case LESSON -> {
                Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
                if (Files.isDirectory(path) && !Files.exists(path.resolve(FileKind.LESSON_FILE))) {
                    throw FileAccess.list(path).stream()
                                    .filter(Files::isReadable)
                                    .anyMatch(RecordFolder::holdsRecords)
                            ? new Refusal("refusal.record.none").in(path)
                            : new Refusal("refusal.kind.folder").in(path);
                }
                yield new OfLesson(folder, LessonFolder.read(folder));
            }
            case SAVED_RUN -> new OfRun(SavedRun.read(path, workers, progress));
            case EXPERIMENT -> new OfExperiment(StoredExperiment.read(path));
            case RECORD ->
                new OfRecords(RecordFolder.around(path, progress), Optional.of(String.valueOf(path.getFileName())));
            case HAND_RUN -> new OfHandRun(StoredHandRun.read(path, workers));
            case SETUP -> new OfSetup(SetupLoader.file(path));
            case LEVEL -> {
                TextFile file = TextFile.read(path);
                LevelFormat format = LevelFormat.resembling(file).orElseThrow();
                yield new OfLevel(path, format.world(), format.read(file), format.simplifications(file));
            }
            case EMPTY, UNKNOWN -> throw kind.misplaced(path);
        };
    }
}
