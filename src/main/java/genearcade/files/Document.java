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
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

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
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (Files.isDirectory(path) || name.equals(LessonFolder.SCRIPT) || name.endsWith(".md")) {
            Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
            return new OfLesson(folder, LessonFolder.read(folder));
        }
        if (name.endsWith("." + SavedRun.EXTENSION) || SavedRun.looksLikeOne(path)) {
            return new OfRun(SavedRun.read(path, workers, progress));
        }
        TextFile file = TextFile.read(path);
        Predicate<String> hasKey = keys -> Pattern.compile("(?im)(^|[{,])[ \\t\"']*(" + keys + ")[ \\t\"']*:")
                .matcher(file.text())
                .find();
        if (hasKey.test("world") || (name.matches(".*\\.ya?ml") && !hasKey.test("left|right|start"))) {
            return new OfSetup(Setups.file(path));
        }
        WorldKind world = hasKey.test("left|right|start")
                ? WorldKind.MAZE
                : hasKey.test("angle")
                                || file.lines().anyMatch(line -> line.text().matches("[#.]*\\.[#.]*"))
                        ? WorldKind.BREAKOUT
                        : name.matches(".*\\.[ct]sv")
                                        || file.lines()
                                                .anyMatch(line -> line.text().matches("[\\d.\" -]+[,;\\t].*"))
                                ? WorldKind.RACE
                                : WorldKind.PLATFORMER;
        LevelFormat format = LevelFormat.of(world);
        return new OfLevel(path, world, format.read(file), format.simplifications(file));
    }
}
