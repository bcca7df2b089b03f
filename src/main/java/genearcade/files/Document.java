package genearcade.files;

import genearcade.evaluation.Workers;
import genearcade.experiment.Setup;
import genearcade.experiment.WorldKind;
import genearcade.lesson.Lesson;
import genearcade.wording.Message;
import genearcade.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Any file or folder that Gene Arcade opens. Which kind it is follows from what it holds. */
public sealed interface Document {
    /** A setup file. */
    record OfSetup(Setup setup) implements Document {}

    /** A level, and what of it the game leaves out. */
    record OfLevel(Path path, WorldKind world, Level<?> level, List<Message> simplifications) implements Document {
        /** The same settings, on this level. */
        public Setup under(Setup setup) {
            return setup.on(path.toString(), level);
        }
    }

    /** A lesson folder. */
    record OfLesson(Path folder, Lesson lesson) implements Document {}

    /** A saved run. */
    record OfRun(SavedRun saved) implements Document {}

    /** Only a saved run reports progress. */
    static Document open(Path path, Workers workers, DoubleConsumer progress) {
        FileKind kind = FileKind.of(path);
        return switch (kind) {
            case LESSON -> {
                Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
                if (Files.isDirectory(path) && !Files.exists(path.resolve(LessonFolder.SCRIPT))) {
                    throw FileKind.UNKNOWN.misplaced(path);
                }
                yield new OfLesson(folder, LessonFolder.read(folder));
            }
            case SAVED_RUN -> new OfRun(SavedRun.read(path, workers, progress));
            case SETUP -> new OfSetup(Setups.file(path));
            case MAZE, BREAKOUT, RACE, PLATFORMER -> {
                WorldKind world = kind.world().orElseThrow();
                LevelFormat format = LevelFormat.of(world);
                TextFile file = TextFile.read(path);
                yield new OfLevel(path, world, format.read(file), format.simplifications(file));
            }
            case EMPTY, UNKNOWN -> throw kind.misplaced(path);
        };
    }
}
