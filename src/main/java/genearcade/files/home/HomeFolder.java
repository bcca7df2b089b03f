package genearcade.files.home;

import genearcade.evaluation.Workers;
import genearcade.experiment.hand.HandRun;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.experiment.Experiment;
import genearcade.files.experiment.StoredExperiment;
import genearcade.files.hand.StoredHandRun;
import genearcade.files.lesson.ReadableLessons;
import genearcade.files.level.FileKind;
import genearcade.files.text.FileAccess;
import genearcade.files.text.ReleaseStamp;
import genearcade.files.text.TextFile;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.wording.Language;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The folder in which one user's preferences, answers, levels and open runs outlast the window. Several windows may share it. */
public record HomeFolder(Path folder) {
    static final String ENDING = ".properties";
    private static final int FORMAT = 1;
    static final String COMPARISON = "comparison";
    static final String SWEEP = "sweep";
    static final String ABLATION = "ablation";
    static final String HAND_RUN = "by-hand";
    private static final String PREFERENCES = "preferences";

    public static HomeFolder usual() {
        String chosen = System.getenv("GENE_ARCADE_HOME");
        return new HomeFolder(
                chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".gene-arcade"));
    }

    public Preferences preferences() {
        return preferences(read(PREFERENCES, all -> all));
    }

    private static Preferences preferences(Properties stored) {
        Map<LessonTopic, LessonSource> lessons = new HashMap<>();
        Set<LessonSource.Folder> own = new LinkedHashSet<>();
        for (int i = 0; stored.containsKey("own-lesson." + i); i++) {
            path(stored, "own-lesson." + i).map(LessonSource.Folder::new).ifPresent(own::add);
        }
        for (LessonTopic topic : LessonTopic.ALL) {
            Optional<LessonSource.Folder> teachers =
                    path(stored, "lesson." + topic.key()).map(LessonSource.Folder::new);
            teachers.ifPresent(own::add);
            LessonSource named = new LessonSource.BuiltIn(stored.getProperty("built-in-lesson." + topic.key(), ""));
            teachers.<LessonSource>map(any -> any)
                    .or(() -> Optional.of(named).filter(LessonSource.builtIn()::contains))
                    .ifPresent(lesson -> lessons.put(topic, lesson));
        }
        return new Preferences(
                new Preferences.Looks(
                        Language.withCode(stored.getProperty("language", "")),
                        Boolean.parseBoolean(stored.getProperty("dark")),
                        new ValueDomain.Choice<>(Preferences.TEXT_SIZES)
                                .parse(stored.getProperty("text-size", ""))
                                .orElse(100),
                        Boolean.parseBoolean(stored.getProperty("reduced-motion"))),
                LessonTopic.KEYS.parse(stored.getProperty("tab", "")),
                IntStream.range(0, Preferences.MOST_RECENT)
                        .boxed()
                        .flatMap(i -> path(stored, "recent." + i).stream())
                        .toList(),
                lessons,
                List.copyOf(own));
    }

    public void keep(Preferences preferences) {
        Map<String, Object> stored = new HashMap<>(Map.of(
                "dark",
                preferences.looks().dark(),
                "text-size",
                preferences.looks().textSize(),
                "reduced-motion",
                preferences.looks().reducedMotion()));
        preferences.looks().language().ifPresent(language -> stored.put("language", language.code()));
        preferences.tab().ifPresent(topic -> stored.put("tab", topic.key()));
        IntStream.range(0, preferences.recent().size())
                .forEach(i -> stored.put("recent." + i, preferences.recent().get(i)));
        preferences.lessons().forEach((topic, lesson) -> {
            if (lesson instanceof LessonSource.Folder own) {
                stored.put("lesson." + topic.key(), own.path());
            } else {
                stored.put("built-in-lesson." + topic.key(), ((LessonSource.BuiltIn) lesson).name());
            }
        });
        IntStream.range(0, preferences.ownLessons().size())
                .forEach(i -> stored.put(
                        "own-lesson." + i, preferences.ownLessons().get(i).path()));
        write(PREFERENCES, stored);
    }

    /** Changes what is stored now, which another window may have written since this one read it. */
    public void change(UnaryOperator<Preferences> change) {
        HomeLock.holding(file(PREFERENCES), () -> {
            keep(change.apply(preferences()));
            return folder;
        });
    }

    /** The teachers' lessons that have been opened and can still be read. Nothing in the folder is changed. */
    public List<Lesson> ownLessons() {
        try {
            return ReadableLessons.among(
                    preferences(peek(PREFERENCES, all -> all)).ownLessons());
        } catch (Refusal unreadable) {
            // The window says so when it opens, and answers that cannot be marked say which lesson they lack.
            return List.of();
        }
    }

    /** Of a student who reads the lessons in that language. */
    public StoredAnswers answers(Language language) {
        return new StoredAnswers(this, language);
    }

    /** The sweep that was left, with its results. */
    public Optional<Experiment> sweep() {
        return experiment(SWEEP);
    }

    /** Likewise. */
    public Optional<Experiment> ablation() {
        return experiment(ABLATION);
    }

    private Optional<Experiment> experiment(String name) {
        return read(
                name,
                stored -> Optional.ofNullable(stored.getProperty(name))
                        .map(json -> StoredExperiment.parse(json).open()));
    }

    public void keepSweep(Experiment sweep) {
        write(SWEEP, Map.of(SWEEP, StoredExperiment.of(sweep).json()));
    }

    public void keepAblation(Experiment ablation) {
        write(ABLATION, Map.of(ABLATION, StoredExperiment.of(ablation).json()));
    }

    /** What the student has bred by hand, which is played again. */
    public Optional<HandRun> handRun(Workers workers) {
        return read(
                HAND_RUN,
                stored -> Optional.ofNullable(stored.getProperty(HAND_RUN))
                        .map(json -> StoredHandRun.parse(json, workers)));
    }

    public void keep(HandRun run) {
        write(HAND_RUN, Map.of(HAND_RUN, StoredHandRun.json(run)));
    }

    public Path run(String name) {
        return folder.resolve("run-" + name + "." + FileKind.RUN_EXTENSION);
    }

    public StoredLevels levels() {
        return new StoredLevels(folder.resolve("levels"));
    }

    /** The editor's unfinished drawing, as the editor wrote it down. */
    public <T> Optional<T> drawing(WorldKind world, Function<String, T> meaning) {
        return read(
                drawingOf(world),
                stored -> Optional.ofNullable(stored.getProperty("drawing")).map(meaning));
    }

    static String drawingOf(WorldKind world) {
        return "drawing-" + world.key();
    }

    public void keepDrawing(WorldKind world, String drawing) {
        write(drawingOf(world), Map.of("drawing", drawing));
    }

    public Optional<StoredComparison> comparison() {
        return read(
                COMPARISON, stored -> stored.isEmpty() ? Optional.empty() : Optional.of(StoredComparison.of(stored)));
    }

    public void keep(StoredComparison comparison) {
        write(COMPARISON, comparison.values());
    }

    /** Forgets every answer, run and level, and Compare's experiments. */
    public void clear() {
        FileAccess.list(folder).stream()
                .filter(file -> file.getFileName()
                        .toString()
                        .matches("((progress|drawing|earlier)-.*|" + SWEEP + "|" + ABLATION + "|" + HAND_RUN + "|"
                                + StoredAnswers.STUDENT + "|" + COMPARISON
                                + ")\\.properties|(run-[a-z0-9-]+|earlier-.*)\\." + FileKind.RUN_EXTENSION))
                .forEach(FileAccess::delete);
        Stream.of(WorldKind.values())
                .flatMap(world -> levels().of(world).stream())
                .forEach(FileAccess::delete);
    }

    /** Moves a file whose contents are at fault out of the way of the next save. Returns what to tell the user. */
    Refusal settingAsideIfDamaged(Path file, Refusal refusal) {
        if (refusal.kind() == Refusal.Kind.UNAVAILABLE) {
            return refusal;
        }
        try {
            Path aside = Files.move(file, FileAccess.unusedName(folder, "unread", "-" + file.getFileName()));
            return new Refusal(
                            Refusal.Kind.SET_ASIDE,
                            refusal.kind() == Refusal.Kind.NEWER ? "refusal.home.newer" : "refusal.home.damaged",
                            aside.getFileName())
                    .in(file);
        } catch (IOException failure) {
            return refusal;
        }
    }

    Path file(String name) {
        return folder.resolve(name + ENDING);
    }

    private static Optional<Path> path(Properties stored, String key) {
        return Optional.ofNullable(stored.getProperty(key)).flatMap(name -> FileAccess.path(Path.of(""), name));
    }

    /** A file that is not there has no values. One that makes no sense is set aside. */
    <T> T read(String name, Function<Properties, T> meaning) {
        try {
            return peek(name, meaning);
        } catch (Refusal refusal) {
            throw settingAsideIfDamaged(file(name), refusal);
        }
    }

    /** As {@link #read}, but a damaged file stays where it is. */
    <T> T peek(String name, Function<Properties, T> meaning) {
        Path file = file(name);
        Properties stored = new Properties();
        try {
            if (!Files.notExists(file) && Files.isDirectory(folder)) {
                stored.load(new StringReader(TextFile.read(file).text()));
                int format = Integer.parseInt(stored.getProperty("format", ""));
                if (format != FORMAT) {
                    throw new Refusal(Refusal.Kind.NEWER, "refusal.saved.newer", format, FORMAT);
                }
            }
            return meaning.apply(stored);
        } catch (Refusal refusal) {
            throw ReleaseStamp.blamed(stored.getProperty("release", ""), refusal);
        } catch (IOException | IllegalArgumentException malformed) {
            throw Refusal.because(malformed.toString()).in(file);
        }
    }

    void write(String name, Map<String, Object> values) {
        Properties stored = new Properties();
        values.forEach((key, value) -> stored.setProperty(key, value.toString()));
        stored.setProperty("format", Integer.toString(FORMAT));
        stored.setProperty("release", ReleaseStamp.VERSION);
        FileAccess.makeFolder(folder);
        FileAccess.write(file(name), out -> stored.store(out, null));
    }
}
