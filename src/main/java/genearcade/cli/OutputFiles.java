package genearcade.cli;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.files.level.LevelFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that a command is to write, none of which may be one that it reads, or another of them. */
final class OutputFiles {
    private static final int MOST_LINKS = 40;

    private final Map<String, Path> byOption = new LinkedHashMap<>();

    /** An option that was not given has no file. */
    OutputFiles add(String option, @Nullable Path file) {
        if (file != null) {
            FileAccess.checkWritable(file);
            byOption.forEach((other, taken) -> refuseIfSame(option, file, taken, "the file of " + other));
            byOption.put(option, file);
        }
        return this;
    }

    /** The setup's file, the level file that it names, and the level files that are played. */
    void spare(String name, Setup setup) {
        SetupLoader.file(name).ifPresent(file -> {
            spare(file, "the setup");
            SetupLoader.levelNamedBy(file).ifPresent(level -> spareLevels(level, "the setup's level"));
        });
        spareLevel(setup);
    }

    void spareLevel(Setup setup) {
        SetupLoader.levelFile(setup).ifPresent(level -> spare(level, "the level"));
        SetupLoader.levelFolder(setup).ifPresent(folder -> spareLevels(folder, "a level of the folder"));
    }

    private void spareLevels(Path fileOrFolder, String role) {
        if (!Files.isDirectory(fileOrFolder)) {
            spare(fileOrFolder, role);
        } else if (!byOption.isEmpty()) {
            LevelFolder.levelFiles(fileOrFolder).forEach(level -> spare(level, role));
        }
    }

    void spare(Path input, String role) {
        byOption.forEach((option, file) -> refuseIfSame(option, file, input, role));
    }

    private static void refuseIfSame(String option, Path file, Path other, String role) {
        if (same(file, other)) {
            throw Refusal.because(
                    option + " " + file + " would overwrite " + role + ", " + other + "; choose another name");
        }
    }

    /** A device or a pipe holds nothing to lose, so it may be named twice. */
    private static boolean same(Path one, Path other) {
        try {
            return (Files.exists(one) && Files.exists(other))
                    ? Files.isRegularFile(one) && Files.isSameFile(one, other)
                    : destination(one).equals(destination(other));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Where a file that may not exist yet would be. A link can lead to one that another option is about to make. */
    private static Path destination(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(path); links++) {
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        Path folder = path.resolveSibling("");
        return Files.isDirectory(folder) ? folder.toRealPath().resolve(path.getFileName()) : path;
    }
}
