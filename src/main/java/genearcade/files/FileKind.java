package genearcade.files;

import genearcade.experiment.Keys;
import genearcade.experiment.Refusal;
import genearcade.experiment.WorldKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a file looks like, even one with mistakes in it, so that advice about one format is never given for another. */
enum FileKind {
    SETUP(null),
    MAZE(WorldKind.MAZE),
    BREAKOUT(WorldKind.BREAKOUT),
    RACE(WorldKind.RACE),
    PLATFORMER(WorldKind.PLATFORMER),
    LESSON(null),
    SAVED_RUN(null),
    EMPTY(null),
    UNKNOWN(null);

    private static final int FIRST_BYTES = 1_000;

    private final @Nullable WorldKind world;

    FileKind(@Nullable WorldKind world) {
        this.world = world;
    }

    Optional<WorldKind> world() {
        return Optional.ofNullable(world);
    }

    static FileKind of(WorldKind world) {
        return Stream.of(values())
                .filter(kind -> kind.world == world)
                .findFirst()
                .orElseThrow();
    }

    static FileKind of(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (Files.isDirectory(path)
                || name.equals(LessonFolder.SCRIPT)
                || (name.endsWith(".md") && Files.exists(path.resolveSibling(LessonFolder.SCRIPT)))) {
            return LESSON;
        }
        if (name.endsWith("." + SavedRun.EXTENSION) || SavedRun.looksLikeOne(path)) {
            return SAVED_RUN;
        }
        if (isBinary(path)) {
            return UNKNOWN;
        }
        TextFile file = TextFile.read(path);
        if (file.lines().findAny().isEmpty()) {
            return EMPTY;
        }
        if (file.hasKey(Keys.WORLD.key())) {
            return SETUP;
        }
        return Stream.of(MAZE, BREAKOUT, RACE, PLATFORMER, SETUP)
                .filter(kind -> kind.fits(file))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** Reads a file that should be of this kind. If that fails and it is of another, the refusal says so. */
    <T> T read(Path path, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            // A pipe cannot be read a second time.
            if (!Files.isRegularFile(path) && !Files.exists(path.resolve(LessonFolder.SCRIPT))) {
                throw refusal;
            }
            FileKind found = of(path);
            throw found == this || found == EMPTY ? refusal : found.misplaced(path);
        }
    }

    /** Says what the file is, and how such a file is opened. */
    Refusal misplaced(Path path) {
        Refusal refusal = switch (this) {
            case SETUP -> new Refusal("refusal.kind.setup");
            case MAZE, BREAKOUT, RACE, PLATFORMER ->
                new Refusal("refusal.kind.level", world().orElseThrow().key(), path);
            case LESSON -> new Refusal("refusal.kind.lesson", path);
            case SAVED_RUN -> new Refusal("refusal.kind.saved", path);
            case EMPTY -> new Refusal("refusal.kind.empty");
            case UNKNOWN -> new Refusal("refusal.kind.unknown");
        };
        return refusal.in(path);
    }

    private boolean fits(TextFile file) {
        return world != null
                ? LevelFormat.of(world).resembles(file)
                : file.lines()
                        .anyMatch(line ->
                                Keys.all().stream().anyMatch(key -> line.text().startsWith(key + ":")));
    }

    /** Such as a picture or a workbook. UTF-16 has zero bytes too, but begins with a mark, and is told to be saved again. */
    private static boolean isBinary(Path path) {
        String head = Disk.read(path, in -> new String(in.readNBytes(FIRST_BYTES), StandardCharsets.ISO_8859_1));
        return head.startsWith("%PDF") || (head.indexOf(0) >= 0 && !head.startsWith("ÿþ") && !head.startsWith("þÿ"));
    }
}
