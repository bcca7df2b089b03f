package genearcade.ui.toolkit.words;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.ablation.AblationFinding;
import genearcade.experiment.ablation.Part;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.compare.Differences;
import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.FitnessChoice;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.HandIn;
import genearcade.files.classroom.Recheck;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.Attachment;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LoopLine;
import genearcade.ui.picture.breeding.Standing;
import genearcade.ui.picture.stage.CarPart;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.picture.step.Role;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.run.bodies.BodyScreen;
import genearcade.ui.settings.SettingsDraft;
import genearcade.wording.Language;
import genearcade.world.Fitness;
import genearcade.world.Objective;
import genearcade.world.Quantity;
import genearcade.world.StyleNiches;
import genearcade.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys that the product computes: each beginning, with the endings that the product's own enums and names give it. */
final class KeyFamilies {
    private final Map<String, List<String>> endings = new HashMap<>();

    private KeyFamilies() {}

    /** {@code keys} are those that exist, which tell where a world has words of its own for a shared name. */
    static Map<String, List<String>> endings(Set<String> keys) {
        KeyFamilies families = new KeyFamilies();
        families.addEnums();
        families.addWorlds(keys);
        families.addSettings();
        families.addContent();
        return families.endings;
    }

    private void addEnums() {
        add(names(AblationFinding.Effect.class), "ablation.clause.", "ablation.effect.");
        add(names(Attachment.Kind.class), "guide.attach.", "guide.nothing.");
        add(names(BodyScreen.class), "screen.");
        add(names(CarPart.class), "car.part.", "car.benefit.", "car.cost.");
        add(names(EncodingKind.class), "genes.line.", "option.encoding.");
        add(names(GeneOrigin.Cause.class), "origin.");
        add(names(HandIn.Status.class), "class.status.");
        add(names(Inspection.View.class), "inspect.");
        add(names(LoopLine.class), "loop.");
        add(names(Objective.Unit.class), "effect.ahead.", "effect.behind.");
        add(names(Parentage.Verdict.class), "verdict.", "headline.parents.", "headline.children.", "headline.mutants.");
        add(names(Part.class), "part.");
        add(names(Phase.class), "phase.");
        add(names(Recheck.Outcome.class), "class.check.");
        add(names(Role.class), "role.");
        add(names(Standing.class), "standing.");
        add(names(SummaryKind.class), "view.");
        add(names("classroom.ClassView$View"), "class.view.");
        add(names("compare.CarryOverModel$Training"), "carry.champion.");
        add(names("compare.RecordsModel$View"), "record.view.");
        add(names("compare.ResultsPanel$View"), "compare.view.");
        add(names("hand.HandState$Step"), "hand.do.", "hand.hint.");
        add(names("lessonlist.LessonListTab$Section"), "lessons.section.");
        add(names("picture.breeding.SelectDiagram$Kind"), "headline.select.", "caption.select.");
        add(names("picture.genome.NetworkArt$RowName"), "network.step.", "network.gloss.");
        // Each of these has one constant with no button.
        add(without("unseen", names("compare.EncodingsModel$Probe")), "probe.");
        add(without("parts", names("compare.Question")), "question.");
        add(without("closed", names("run.PanelChoices$Side")), "view.");
        add(Stream.of(Language.values()).map(Language::code), "language.");
    }

    private void addWorlds(Set<String> keys) {
        add(names(WorldKind.class), "world.", "keys.", "table.legend.", "rule.test.");
        // The race draws its rule, and has no text for it.
        add(without("race", names(WorldKind.class)), "rule.text.");
        add(ofWorlds(world -> world.carefulRule().map(any -> world.name()).stream()), "rule.text.careful.");
        add(
                Stream.of(WorldKind.MAZE, WorldKind.RACE).map(WorldKind::key),
                "editor.my.",
                "editor.help.",
                "editor.title.",
                "draft.drawing.");
        add(ofWorlds(world -> world.senses().inputs().stream()), "sense.");
        add(ofWorlds(KeyFamilies::outputs), "action.");
        add(ofWorlds(KeyFamilies::parameters), "parameter.name.", "parameter.brief.", "parameter.value.");
        add(
                ofWorlds(world -> world.quantities().stream()
                        .map(Quantity::name)
                        .map(name -> keys.contains("quantity." + world.name() + "." + name)
                                ? world.name() + "." + name
                                : name)),
                "quantity.");
        add(fitnesses(), "fitness.unit.");
        add(styles().map(niches -> niches.across().name()), "niches.axis.", "stage.styles.");
        add(styles().map(niches -> niches.up().name()), "niches.axis.");
    }

    private void addSettings() {
        add(SettingsDraft.editable().stream().map(Setting::key), "setting.", "help.");
        add(SettingsDraft.editable().stream().flatMap(KeyFamilies::options), "option.", "help.");
        add(fitnesses().map(name -> SettingNames.option(SettingKeys.FITNESS, name)), "option.", "help.");
        add(Differences.AIDS.stream().map(Setting::key), "aid.");
    }

    private void addContent() {
        add(BuiltInContent.setupNames().stream().map(name -> name.replace('/', '.')), "setup.", "setup.line.");
        add(Stream.of(WorldKind.values()).flatMap(world -> BuiltInContent.levelNames(world).stream()), "level.");
        add(
                LessonSource.builtIn().stream()
                        .map(LessonFolder::read)
                        .flatMap(lesson -> lesson.pages().stream()
                                .filter(page -> page.question().isPresent())
                                .map(page -> lesson.id() + "." + page.id())),
                "model-answer.");
    }

    private void add(Stream<String> names, String... beginnings) {
        List<String> all = names.toList();
        for (String beginning : beginnings) {
            endings.computeIfAbsent(beginning, any -> new ArrayList<>()).addAll(all);
        }
    }

    private static Stream<String> names(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(constant ->
                        ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Of an enum under {@code ui} that is not public. */
    private static Stream<String> names(String type) {
        try {
            return names(Class.forName("genearcade.ui." + type));
        } catch (ClassNotFoundException renamed) {
            throw new AssertionError(renamed);
        }
    }

    private static Stream<String> without(String name, Stream<String> names) {
        return names.filter(other -> !other.equals(name));
    }

    private static <T> Stream<T> ofWorlds(Function<World<?>, Stream<T>> names) {
        return Stream.of(WorldKind.values()).map(WorldKind::world).flatMap(names);
    }

    private static Stream<String> outputs(World<?> world) {
        return world.senses().outputs().stream();
    }

    private static Stream<String> parameters(World<?> world) {
        return Stream.concat(Stream.of(world.rule()), world.carefulRule().stream())
                .flatMap(rule -> rule.parameters().stream())
                .map(parameter -> parameter.name());
    }

    private static Stream<String> fitnesses() {
        return Stream.concat(
                ofWorlds(world -> world.fitnessFunctions().stream().map(Fitness::name)),
                Stream.of(FitnessChoice.FORMULA));
    }

    private static Stream<StyleNiches<?>> styles() {
        return ofWorlds(world ->
                world.generate(1).niches() instanceof StyleNiches<?> styles ? Stream.of(styles) : Stream.empty());
    }

    private static <T> Stream<String> options(Setting<T> setting) {
        return setting.domain() instanceof ValueDomain.Choice<T> choice && setting.fallback() instanceof Enum<?>
                ? choice.options().stream().map(option -> SettingNames.option(setting, option))
                : Stream.empty();
    }
}
