package genearcade.files.level;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.files.text.FileAccess;
import genearcade.files.text.TextFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What a file looks like, even one with mistakes in it, so that advice about one format is never given for another. */
public enum FileKind {
    SETUP,
    LEVEL,
    LESSON,
    SAVED_RUN,
    EXPERIMENT,
    HAND_RUN,
    RECORD,
    EMPTY,
    UNKNOWN;

    public static final String RUN_EXTENSION = "garun";
    public static final String EXPERIMENT_EXTENSION = "gaexp";

    /** What such a file says that it is. */
    public static final String EXPERIMENT_KIND = "gene-arcade-experiment";

    public static final String HAND_EXTENSION = "gahand";
    public static final String HAND_KIND = "gene-arcade-bred-by-hand";

    public static final String RECORD_EXTENSION = "garec";
    public static final String RECORD_KIND = "gene-arcade-record";

    public static final String LESSON_FILE = "lesson.yaml";

    private static final int FIRST_BYTES = 1_000;

    public static FileKind of(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (Files.isDirectory(path)
                || name.equals(LESSON_FILE)
                || (name.endsWith(".md") && Files.exists(path.resolveSibling(LESSON_FILE)))) {
            return LESSON;
        }
        if (isRecord(path)) {
            return RECORD;
        }
        if (name.endsWith("." + RUN_EXTENSION) || FileAccess.isGzip(path)) {
            return SAVED_RUN;
        }
        if (isBinary(path)) {
            return UNKNOWN;
        }
        TextFile file = TextFile.read(path);
        if (file.lines().findAny().isEmpty()) {
            return EMPTY;
        }
        if (name.endsWith("." + HAND_EXTENSION) || file.text().contains("\"" + HAND_KIND + "\"")) {
            return HAND_RUN;
        }
        if (name.endsWith("." + EXPERIMENT_EXTENSION) || file.text().contains("\"" + EXPERIMENT_KIND + "\"")) {
            return EXPERIMENT;
        }
        if (file.hasKey(SettingKeys.WORLD.key())) {
            return SETUP;
        }
        if (LevelFormat.resembling(file).isPresent()) {
            return LEVEL;
        }
        return file.lines()
                        .anyMatch(line -> SettingKeys.all().stream()
                                .anyMatch(key -> line.text().startsWith(key + ":")))
                ? SETUP
                : UNKNOWN;
    }

    /** {@code score} writes one under any name. A pipe is not looked into, since it cannot be read twice. */
    public static boolean isRecord(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith("." + RECORD_EXTENSION)
                || (Files.isRegularFile(file)
                        && Files.isReadable(file)
                        && head(file).contains("{\"heading\":{\"kind\":\"" + RECORD_KIND + "\""));
    }

    /** Reads a file that should be of this kind. If that fails and it is of another, the refusal says so. */
    public <T> T read(Path path, Supplier<T> reading) {
        return read(path, () -> true, reading);
    }

    /** Of files of this kind, only some may be {@code wanted}, such as one world's levels. */
    <T> T read(Path path, BooleanSupplier wanted, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            // A pipe cannot be read a second time.
            if (!Files.isRegularFile(path) && !Files.exists(path.resolve(LESSON_FILE))) {
                throw refusal;
            }
            FileKind found = of(path);
            throw (found == this && wanted.getAsBoolean()) || found == EMPTY ? refusal : found.misplaced(path);
        }
    }

    /** Says what the file is, and how such a file is opened. */
    public Refusal misplaced(Path path) {
        Refusal refusal = switch (this) {
            case SETUP -> new Refusal("refusal.kind.setup");
            case LEVEL ->
                new Refusal(
                        "refusal.kind.level",
                        LevelFormat.resembling(TextFile.read(path))
                                .orElseThrow()
                                .world()
                                .key(),
                        path);
            case LESSON -> new Refusal("refusal.kind.lesson", path);
            case SAVED_RUN -> new Refusal("refusal.kind.saved", path);
            case EXPERIMENT -> new Refusal("refusal.kind.experiment", path);
            case HAND_RUN -> new Refusal("refusal.kind.hand", path);
            case RECORD -> new Refusal("refusal.kind.record", path);
            case EMPTY -> new Refusal("refusal.kind.empty");
            case UNKNOWN -> new Refusal("refusal.kind.unknown");
        };
        return refusal.in(path);
    }

    /** Such as a picture or a workbook. UTF-16 has zero bytes too, but begins with a mark, and is told to be saved again. */
    private static boolean isBinary(Path path) {
        String head = head(path);
        return head.startsWith("%PDF") || (head.indexOf(0) >= 0 && !head.startsWith("ÿþ") && !head.startsWith("þÿ"));
    }

    private static String head(Path path) {
        return FileAccess.read(path, in -> new String(in.readNBytes(FIRST_BYTES), StandardCharsets.ISO_8859_1));
    }
}
