package genearcade.files.home;

import genearcade.experiment.settings.WorldKind;
import genearcade.files.level.LevelFormat;
import genearcade.files.text.FileAccess;
import genearcade.world.Level;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A student's own levels, each a file under its name. None is ever written over: a name that is taken gets a number. */
public record StoredLevels(Path folder) {
    private static final int LONGEST_NAME = 40;

    public List<Path> of(WorldKind world) {
        String ending = "." + LevelFormat.of(world).extension();
        return FileAccess.list(folder.resolve(world.key())).stream()
                .filter(file -> file.toString().endsWith(ending))
                .toList();
    }

    /** The file that holds the level under this name, or would. */
    public Path placeFor(WorldKind world, String name, Level<?> level) {
        LevelFormat format = LevelFormat.of(world);
        byte[] text = format.write(level).getBytes(StandardCharsets.UTF_8);
        Path worlds = folder.resolve(world.key());
        String stem = Optional.of(fitForAFile(name))
                .filter(fit -> !fit.isEmpty() && FileAccess.path(worlds, fit).isPresent())
                .orElse(world.key());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> worlds.resolve(stem + (number == 1 ? "" : " " + number) + "." + format.extension()))
                .filter(file -> !Files.exists(file)
                        || FileAccess.read(file, in -> Arrays.equals(in.readNBytes(text.length + 1), text)))
                .findFirst()
                .orElseThrow()
                .toAbsolutePath();
    }

    public Path keep(WorldKind world, String name, Level<?> level) {
        return HomeLock.holding(folder, () -> {
            FileAccess.makeFolder(folder.resolve(world.key()));
            Path file = placeFor(world, name, level);
            FileAccess.write(file, LevelFormat.of(world).write(level));
            return file;
        });
    }

    public void remove(Path file) {
        FileAccess.delete(file);
    }

    /** By the rules of Windows, which are the strictest. */
    private static String fitForAFile(String name) {
        String safe = name.replaceAll("[\\\\/:*?\"<>|.\\p{Cntrl}]", " ").strip();
        String brief = safe.substring(
                        0, safe.offsetByCodePoints(0, Math.min(LONGEST_NAME, safe.codePointCount(0, safe.length()))))
                .strip();
        return brief.matches("(?i)con|prn|aux|nul|(com|lpt)\\d") ? brief + " 1" : brief;
    }
}
