package genearcade.files.lesson;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.level.FileKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SettingsFormat;
import genearcade.files.text.FileAccess;
import genearcade.files.text.FileNames;
import genearcade.files.text.TextFile;
import genearcade.files.text.YamlFile;
import genearcade.lesson.Attachment;
import genearcade.lesson.Challenge;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonText;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.NumberRange;
import genearcade.lesson.OpenQuestion;
import genearcade.lesson.PageScene;
import genearcade.lesson.Prediction;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.Node;

/** Reads a lesson: the steps in {@code lesson.yaml}, and their words in one Markdown file for each language. */
public final class LessonFolder {
    private static final String STEP = "'my-step: {show: {setup: article}}'";
    private static final int MOST_STEPS = 100;
    private static final int MOST_OPTIONS = 6;

    /** What is built in cannot change, and is read once. */
    private static final Map<String, Lesson> BUILT_IN = new ConcurrentHashMap<>();

    private static final Map<Language, LessonText> GLOSSARIES = new ConcurrentHashMap<>();

    private final YamlFile yaml;
    private final PageSceneReader scenes;

    private LessonFolder(YamlFile yaml, PageSceneReader scenes) {
        this.yaml = yaml;
        this.scenes = scenes;
    }

    public static Lesson builtIn(LessonTopic topic) {
        return read(LessonSource.of(topic));
    }

    public static Lesson read(Path folder) {
        return read(folder, new LessonSource.Folder(folder));
    }

    public static Lesson read(LessonSource source) {
        return source instanceof LessonSource.BuiltIn builtIn
                ? BUILT_IN.computeIfAbsent(builtIn.name(), any -> read(folderOf(source), source))
                : read(folderOf(source), source);
    }

    private static Path folderOf(LessonSource source) {
        return source instanceof LessonSource.Folder own
                ? own.path()
                : BuiltInContent.folder(((LessonSource.BuiltIn) source).name());
    }

    /** Two teachers' folders may have one name, so theirs go by the whole path. */
    private static String idOf(LessonSource source) {
        return source instanceof LessonSource.BuiltIn builtIn
                ? builtIn.name()
                : "own-" + UUID.nameUUIDFromBytes(folderOf(source).toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Lesson read(Path folder, LessonSource source) {
        YamlFile yaml = new YamlFile(TextFile.read(folder.resolve(FileKind.LESSON_FILE)));
        SettingsFormat format = formatOf(yaml);
        YamlFile.Fields top = yaml.fields(
                yaml.root("'tab: maze'"), "'tab: maze'", SettingsFormat.KEY, "tab", "minutes", "loop", "steps");
        LessonTopic topic = yaml.value(top.get("tab"), "tab", LessonTopic.KEYS);
        Map<LessonTopic, LessonFolder> readers = new HashMap<>();
        Map<String, Node> entries = yaml.entries(top.get("steps"), STEP);
        if (entries.isEmpty() || entries.size() > MOST_STEPS) {
            throw yaml.refusal(top.get("steps"), "refusal.lesson.steps", MOST_STEPS);
        }
        List<LessonPage> pages = new ArrayList<>();
        for (Map.Entry<String, Node> entry : entries.entrySet()) {
            YamlFile.Fields page = yaml.fields(
                    entry.getValue(), STEP, "tab", "show", "predict", "run", "challenge", "answer", "own-seed");
            topic = page.find("tab", LessonTopic.KEYS).orElse(topic);
            pages.add(readers.computeIfAbsent(
                            topic, tab -> new LessonFolder(yaml, new PageSceneReader(yaml, folder, format, tab)))
                    .page(entry.getKey(), topic, page));
        }

        SortedMap<Language, LessonText> texts = new TreeMap<>();
        Map<Language, LessonText> glossaries = new EnumMap<>(Language.class);
        LessonPictures pictures = new LessonPictures(folder);
        List<Message> flaws = new ArrayList<>();
        for (Language language : Language.values()) {
            LessonText glossary = LessonFolder.glossary(language);
            glossaries.put(language, glossary);
            Optional<Path> text = FileNames.find(folder, language.code() + ".md");
            if (text.isPresent()) {
                texts.put(
                        language,
                        LessonTextFile.ofLesson(
                                TextFile.read(text.get()),
                                language,
                                pages,
                                glossary,
                                pictures,
                                flaw -> flaws.add(flaw.reason())));
            }
        }
        if (texts.isEmpty()) {
            throw new Refusal("refusal.lesson.no-text").in(folder);
        }
        OptionalInt minutes = top.find("minutes", new ValueDomain.Whole(1, 600)).stream()
                .mapToInt(Integer::intValue)
                .findAny();
        return new Lesson(
                idOf(source),
                source,
                minutes,
                top.find("loop", ValueDomain.trueOrFalse()).orElse(false),
                List.copyOf(pages),
                texts,
                glossaries,
                List.copyOf(flaws));
    }

    /** A lesson quotes its runs, so one that names no format keeps those of the first. */
    public static SettingsFormat formatOf(Path folder) {
        return formatOf(new YamlFile(TextFile.read(folder.resolve(FileKind.LESSON_FILE))));
    }

    private static SettingsFormat formatOf(YamlFile yaml) {
        Node number = yaml.entries("'tab: maze'").get(SettingsFormat.KEY);
        if (number == null) {
            return SettingsFormat.FIRST;
        }
        String text = yaml.text(number);
        try {
            return SettingsFormat.numbered(text);
        } catch (Refusal refusal) {
            throw refusal.in(yaml.place(number));
        }
    }

    private LessonPage page(String id, LessonTopic tab, YamlFile.Fields step) {
        Node show = step.get("show");
        PageScene scene = scenes.read(List.of(show));
        Optional<Challenge> challenge = step.find("challenge").map(given -> challenge(given, show, scene));
        Optional<OpenQuestion> question = step.find("answer").map(given -> question(given, tab, scene));
        boolean predicts = step.find("predict").isPresent() || step.find("run").isPresent();
        if (Stream.of(predicts, challenge.isPresent(), question.isPresent())
                        .filter(asked -> asked)
                        .count()
                > 1) {
            throw yaml.refusal(step.node(), "refusal.lesson.both");
        }
        Optional<PageScene> outcome =
                predicts ? Optional.of(scenes.read(List.of(show, step.get("run")))) : Optional.empty();
        boolean ownSeed = step.find("own-seed", ValueDomain.trueOrFalse()).orElse(false);
        if (ownSeed
                && (challenge.isPresent()
                        || Stream.concat(Stream.of(scene), outcome.stream())
                                .anyMatch(shown -> !shown.figures().isEmpty()))) {
            throw yaml.refusal(step.get("own-seed"), "refusal.lesson.own-seed");
        }
        return new LessonPage(
                id,
                tab,
                scene,
                outcome.map(shown -> prediction(step.get("predict"), shown, ownSeed)),
                challenge,
                question,
                ownSeed);
    }

    /** Words are always asked for, and each tab has its own things to attach. */
    private OpenQuestion question(Node node, LessonTopic tab, PageScene scene) {
        String kind = yaml.value(
                node,
                "answer",
                new ValueDomain.Choice<>(
                        tab == LessonTopic.COMPARE
                                ? List.of("words", "sweep", "comparison", "records", "picture", "conclusion")
                                : List.of("words", "run", "picture")));
        return kind.equals("conclusion")
                ? new OpenQuestion(Optional.of(Attachment.Kind.of(scene.subject())), true)
                : new OpenQuestion(ValueDomain.Choice.of(Attachment.Kind.class).parse(kind), false);
    }

    private Prediction prediction(Node node, PageScene outcome, boolean ownSeed) {
        YamlFile.Fields fields =
                yaml.fields(node, "'predict: {figure: fitness, options: [..99, 100..]}'", "figure", "options");
        String figure = scenes.eitherRunsFigure(fields.get("figure"), yaml.text(fields.get("figure")));
        Prediction prediction = new Prediction(
                figure,
                yaml.separateItems(fields.get("options"), "[..99, 100..]").stream()
                        .map(this::span)
                        .toList(),
                outcome);
        if (prediction.options().size() < 2 || prediction.options().size() > MOST_OPTIONS) {
            throw yaml.refusal(node, "refusal.lesson.options", MOST_OPTIONS);
        }
        BigDecimal value = outcome.figures().get(figure);
        if (!ownSeed
                && (value == null || prediction.optionFor(value.doubleValue()).isEmpty())) {
            throw yaml.refusal(node, "refusal.lesson.no-answer", figure);
        }
        return prediction;
    }

    private Challenge challenge(Node node, Node show, PageScene start) {
        YamlFile.Fields fields = yaml.fields(
                node,
                "'challenge: {goal: {solved-games: ..500}, solution: {generation: 50}}'",
                "goal",
                "keep",
                "solution");
        Map<String, NumberRange> goal = new LinkedHashMap<>();
        yaml.entries(fields.get("goal"), "'goal: {solved-games: ..500}'")
                .forEach((figure, span) -> goal.put(scenes.figure(span, figure), span(span)));
        List<Setting<?>> kept = new ArrayList<>(List.of(SettingKeys.WORLD));
        for (Node key : fields.find("keep")
                .map(list -> yaml.items(list, "[level, seed]"))
                .orElse(List.of())) {
            kept.add(yaml.value(
                    key,
                    "keep",
                    new ValueDomain.Choice<>(SettingKeys.all().stream()
                            .filter(setting -> !setting.equals(SettingKeys.DESCRIPTION))
                            .toList())));
        }
        return new Challenge(goal, kept, start, scenes.read(List.of(show, fields.get("solution"))));
    }

    private NumberRange span(Node node) {
        return NumberRange.parse(yaml.text(node))
                .orElseThrow(() -> yaml.refusal(node, "refusal.lesson.span", Refusal.quote(yaml.text(node))));
    }

    /** Makes a new folder inside {@code parent} with all of a lesson, for a teacher to edit. */
    public static Path copy(LessonSource source, Path parent) {
        Path from = folderOf(source);
        return copy(from, FileAccess.unusedName(parent, BuiltInContent.stem(from.toString()) + "-lesson", ""));
    }

    /** Byte for byte, since a lesson may have pictures. */
    public static Path copy(Path from, Path to) {
        try (Stream<Path> files = Files.walk(from)) {
            files.filter(Files::isRegularFile)
                    .filter(file -> !file.equals(from.resolve(BuiltInContent.SETUP_ORDER)))
                    .forEach(file -> {
                        Path copy = to.resolve(from.relativize(file).toString());
                        FileAccess.makeFolder(copy.resolveSibling(""));
                        FileAccess.write(copy, out -> Files.copy(file, out));
                    });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return to;
    }

    public static LessonText glossary(Language language) {
        Path folder = BuiltInContent.folder("glossary");
        return GLOSSARIES.computeIfAbsent(
                language,
                any -> LessonTextFile.ofGlossary(
                        TextFile.read(folder.resolve(language.code() + ".md")), language, new LessonPictures(folder)));
    }
}
