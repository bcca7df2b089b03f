package genearcade.files.lesson;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.compare.Comparison;
import genearcade.experiment.history.TwinRun;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.sweep.Sweep;
import genearcade.files.setup.SettingsFormat;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.YamlFile;
import genearcade.lesson.ChampionTestLevel;
import genearcade.lesson.ComparisonFigures;
import genearcade.lesson.LessonTopic;
import genearcade.lesson.PageLook;
import genearcade.lesson.PageScene;
import genearcade.lesson.PanelName;
import genearcade.lesson.RunFigures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;

/** Reads what a lesson's step shows. Equal setups come out as one object, so that a run is made once for all its steps. */
final class PageSceneReader {
    private static final String EXAMPLE = "'show: {setup: article, generation: 2, phase: cross}'";

    private final YamlFile yaml;
    private final Path folder;
    private final SettingsFormat format;
    private final LessonTopic topic;
    private final Map<List<String>, Setup> setups = new HashMap<>();
    private final Map<List<Object>, Comparison> comparisons = new HashMap<>();

    private final Map<List<Object>, Sweep> sweeps = new HashMap<>();

    PageSceneReader(YamlFile yaml, Path folder, SettingsFormat format, LessonTopic topic) {
        this.yaml = yaml;
        this.folder = folder;
        this.format = format;
        this.topic = topic;
    }

    /** Each layer's keys take the place of the earlier layers'. Only the last one's figures count. */
    PageScene read(List<Node> layers) {
        Node last = layers.get(layers.size() - 1);
        Map<String, Node> merged = new HashMap<>();
        for (Node layer : layers) {
            merged.remove("figures");
            merged.putAll((topic == LessonTopic.COMPARE
                            ? yaml.fields(
                                    layer,
                                    "'show: {compare: [maze/tape, maze/table]}'",
                                    "compare",
                                    "sweep",
                                    "vary",
                                    "set",
                                    "level",
                                    "seeds",
                                    "budget",
                                    "finished",
                                    "ground",
                                    "point",
                                    "figures")
                            : yaml.fields(
                                    layer,
                                    EXAMPLE,
                                    "setup",
                                    "level",
                                    "seed",
                                    "set",
                                    "generation",
                                    "phase",
                                    "child",
                                    "look",
                                    "frame",
                                    "beside",
                                    "swap",
                                    "point",
                                    "figures"))
                    .entries());
        }
        YamlFile.Fields fields = new YamlFile.Fields(yaml, last, merged, EXAMPLE);
        Map<String, BigDecimal> figures = new LinkedHashMap<>();
        fields.find("figures")
                .ifPresent(node -> yaml.entries(node, "'figures: {fitness: 960}'")
                        .forEach((name, value) -> {
                            String number = ValueDomain.ascii(yaml.text(value)).strip();
                            if (!number.matches("-?\\d{1,15}(\\.\\d{1,9})?")) {
                                throw yaml.refusal(value, "refusal.no-number", Refusal.quote(yaml.text(value)));
                            }
                            figures.put(
                                    fields.find("beside").isPresent()
                                            ? eitherRunsFigure(value, name)
                                            : figure(value, name),
                                    new BigDecimal(number));
                        }));
        // An outcome, or anything with figures, has been run to its end.
        boolean finished = layers.size() > 1
                || !figures.isEmpty()
                || fields.find("finished", ValueDomain.trueOrFalse()).orElse(false);
        List<PanelName> panels = topic == LessonTopic.COMPARE
                ? List.of(PanelName.STAGE, PanelName.CHART, PanelName.RUNS, PanelName.RESULTS)
                : List.copyOf(EnumSet.complementOf(EnumSet.of(PanelName.RUNS, PanelName.RESULTS)));
        return new PageScene(
                topic != LessonTopic.COMPARE
                        ? run(fields)
                        : fields.find("sweep").isPresent() ? sweep(fields, finished) : comparison(fields, finished),
                fields.find("point", new ValueDomain.Choice<>(panels)),
                figures,
                yaml.place(last));
    }

    /** A scene with a second level has every figure of the twin too. */
    String eitherRunsFigure(Node node, String name) {
        return name.startsWith(RunFigures.BESIDE)
                ? RunFigures.BESIDE + figure(node, name.substring(RunFigures.BESIDE.length()))
                : figure(node, name);
    }

    String figure(Node node, String name) {
        ValueDomain<String> known =
                new ValueDomain.Choice<>(topic == LessonTopic.COMPARE ? ComparisonFigures.names() : RunFigures.names());
        return known.parse(name)
                .orElseThrow(
                        () -> yaml.refusal(node, "refusal.must-be", "figure", known.describe(), Refusal.quote(name)));
    }

    private PageScene.OfRun run(YamlFile.Fields fields) {
        Setup setup = setup(fields, fields);
        if (!topic.world().equals(Optional.of(setup.get(SettingKeys.WORLD)))) {
            throw yaml.refusal(fields.get("setup"), "refusal.lesson.world", topic.key());
        }
        Optional<PageLook> look = fields.find("look", ValueDomain.Choice.of(PageLook.class));
        if (!setup.evolvesBodies()) {
            refuseAny(fields, "refusal.lesson.only-bodies", "beside");
            if (look.filter(EnumSet.of(PageLook.PARADE, PageLook.GARAGE)::contains)
                    .isPresent()) {
                refuseAny(fields, "refusal.lesson.only-bodies", "look");
            }
        }
        return new PageScene.OfRun(
                setup,
                fields.find("generation", SettingKeys.GENERATIONS.domain()).orElse(1),
                fields.find("phase", new ValueDomain.Choice<>(setup.phases())).orElse(Phase.PLAY),
                fields.find("child", new ValueDomain.Whole(1, 5_000)).stream()
                        .mapToInt(number -> number - 1)
                        .findAny(),
                look,
                fields.find("frame", new ValueDomain.Whole(1, 100_000)),
                secondLevel(fields, setup));
    }

    private Optional<PageScene.SecondLevel> secondLevel(YamlFile.Fields fields, Setup setup) {
        if (fields.find("beside").isEmpty()) {
            refuseAny(fields, "refusal.lesson.only-beside", "swap");
            return Optional.empty();
        }
        refuseAny(fields, "refusal.lesson.not-beside", "look", "phase", "child", "frame");
        Map<String, Node> moved = new HashMap<>(fields.entries());
        moved.put("level", fields.get("beside"));
        Setup twin = setup(fields, new YamlFile.Fields(yaml, fields.node(), moved, EXAMPLE));
        if (setup.playsLevelSet() || twin.playsLevelSet()) {
            refuseAny(fields, "refusal.lesson.one-level", "beside");
        }
        return Optional.of(new PageScene.SecondLevel(
                TwinRun.levelOf(twin), fields.find("swap", SettingKeys.GENERATIONS.domain())));
    }

    private PageScene.OfSweep sweep(YamlFile.Fields fields, boolean finished) {
        refuseAny(fields, "refusal.lesson.only-compare", "ground");
        refuseAny(fields, "refusal.lesson.compare-or-sweep", "compare");
        Map<String, Node> own = new HashMap<>(fields.entries());
        own.put("setup", fields.get("sweep"));
        Setup base = setup(new YamlFile.Fields(yaml, fields.node(), own, EXAMPLE), fields);
        Map<String, Node> vary = yaml.entries(fields.get("vary"), "'vary: {population: [10, 30, 100]}'");
        Map<String, List<String>> values = new LinkedHashMap<>();
        vary.forEach((key, list) -> values.put(
                key,
                yaml.separateItems(list, "[10, 30, 100]").stream()
                        .map(yaml::text)
                        .toList()));
        Sweep.Effort effort = new Sweep.Effort(1, seeds(fields), budget(fields, base));
        try {
            if (values.isEmpty() || values.size() > 2) {
                throw new Refusal("refusal.lesson.vary");
            }
            return new PageScene.OfSweep(
                    sweeps.computeIfAbsent(
                            List.of(base, values, effort),
                            any -> Sweep.onOneLevel(
                                    base,
                                    values.entrySet().stream()
                                            .map(entry -> format.typedVariation(entry.getKey(), entry.getValue()))
                                            .toList(),
                                    effort,
                                    SetupLoader.unseenLevel(base))),
                    finished);
        } catch (Refusal refusal) {
            throw refusal.in(yaml.place(fields.get("vary")));
        }
    }

    private void refuseAny(YamlFile.Fields fields, String reason, String... keys) {
        Stream.of(keys)
                .forEach(key -> fields.find(key).ifPresent(node -> {
                    throw yaml.refusal(node, reason, key);
                }));
    }

    private static int seeds(YamlFile.Fields fields) {
        return fields.find("seeds", new ValueDomain.Whole(2, 50)).orElse(Comparison.USUAL_SEEDS);
    }

    private static int budget(YamlFile.Fields fields, Setup setup) {
        return fields.find("budget", new ValueDomain.Whole(100, 20_000))
                .orElse(Comparison.usualBudget(setup.get(SettingKeys.WORLD)));
    }

    private PageScene.OfComparison comparison(YamlFile.Fields fields, boolean finished) {
        refuseAny(fields, "refusal.lesson.only-sweep", "vary", "set");
        List<Node> listed = yaml.items(fields.get("compare"), "[maze/tape, maze/table]");
        if (listed.size() < 2 || listed.size() > 3) {
            throw yaml.refusal(fields.get("compare"), "refusal.lesson.contenders");
        }
        List<Setup> contenders = listed.stream()
                .map(node -> setup(
                        node instanceof MappingNode
                                ? yaml.fields(node, "'{setup: maze/tape, set: {crossover: none}}'", "setup", "set")
                                : new YamlFile.Fields(yaml, node, Map.of("setup", node), EXAMPLE),
                        fields))
                .toList();
        int seeds = seeds(fields);
        int budget = budget(fields, contenders.get(0));
        try {
            return new PageScene.OfComparison(
                    comparisons.computeIfAbsent(
                            List.of(contenders, seeds, budget),
                            any -> Comparison.of(
                                    contenders, seeds, budget, SetupLoader.unseenLevel(contenders.get(0)), true)),
                    finished,
                    fields.find("ground", ValueDomain.Choice.of(ChampionTestLevel.class))
                            .orElse(ChampionTestLevel.HOME));
        } catch (Refusal refusal) {
            throw refusal.in(yaml.place(fields.get("compare")));
        }
    }

    /** The level and the seed are the shot's, which in a comparison has several setups. */
    private Setup setup(YamlFile.Fields own, YamlFile.Fields scene) {
        Map<String, Node> given = new TreeMap<>();
        own.find("set").ifPresent(node -> given.putAll(yaml.entries(node, "'set: {population: 20}'")));
        Stream.of("level", "seed").forEach(key -> scene.find(key).ifPresent(node -> given.put(key, node)));
        List<SetupLoader.Assignment> changes = given.entrySet().stream()
                .map(entry -> new SetupLoader.Assignment(
                        entry.getKey(), yaml.flatText(entry.getValue()), yaml.place(entry.getValue())))
                .toList();
        Node name = own.get("setup");
        return setups.computeIfAbsent(
                Stream.concat(
                                Stream.of(yaml.text(name)),
                                changes.stream().flatMap(change -> Stream.of(change.key(), change.value())))
                        .toList(),
                any -> SetupLoader.inLesson(
                        folder,
                        format,
                        topic,
                        new SetupLoader.Assignment("setup", yaml.text(name), yaml.place(name)),
                        changes));
    }
}
