package genearcade.experiment.settings;

import static genearcade.experiment.settings.Setting.Effect.NEW_POPULATION;
import static genearcade.experiment.settings.Setting.Effect.NEW_SCORES;
import static genearcade.experiment.settings.Setting.Effect.NEW_SIZE;

import genearcade.encoding.WeightCode;
import genearcade.evolution.GeneScope;
import genearcade.evolution.trace.WindowPosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Every setting, each declared once. Stored setups and scripts rely on the keys. */
public final class SettingKeys {
    public static final int MAX_GENERATIONS = 1_000_000;
    public static final int MAX_GENES = 100_000;
    private static final int MAX_POPULATION = 5_000;

    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> DESCRIPTION = add(text("description"));
    public static final Setting<WorldKind> WORLD =
            add(choice("world", WorldKind.BREAKOUT).callingFor(NEW_POPULATION));
    public static final Setting<String> LEVEL = add(text("level").callingFor(NEW_POPULATION));
    public static final Setting<Integer> TRAINING_LEVELS =
            add(whole("training-levels", 0, GeneratedLevels.MOST, 0).callingFor(NEW_POPULATION));
    public static final Setting<Integer> SEED =
            add(whole("seed", 0, Integer.MAX_VALUE, 1).callingFor(NEW_POPULATION));
    public static final Setting<Integer> GENERATIONS = add(whole("generations", 1, MAX_GENERATIONS, 100));
    public static final Setting<String> FITNESS =
            add(text("fitness").callingFor(NEW_SCORES).offering((world, space) -> FitnessChoice.options(world)));
    public static final Setting<String> FORMULA =
            add(text("formula").callingFor(NEW_SCORES).onlyIf(FitnessChoice::isFormula));
    public static final Setting<Double> MILESTONE =
            add(Setting.of("milestone", new ValueDomain.Real(0, 1_000_000), 0.0));
    public static final Setting<Boolean> PIT_RULE = add(flag("pit-rule")
            .callingFor(NEW_SCORES)
            .onlyIf(settings -> settings.get(WORLD).world().reflex().isPresent()));

    public static final Setting<EncodingKind> ENCODING =
            add(choice("encoding", EncodingKind.TAPE).callingFor(NEW_POPULATION));
    public static final Setting<Integer> TAPE_LENGTH = add(whole("tape-length", 0, MAX_GENES, 0)
            .onlyIf(ENCODING.is(EncodingKind.TAPE))
            .callingFor(NEW_POPULATION));
    public static final Setting<Integer> FRAMES_PER_GENE = add(whole("frames-per-gene", 1, 100, 1)
            .onlyIf(ENCODING.is(EncodingKind.TAPE))
            .callingFor(NEW_POPULATION));
    public static final Setting<List<Integer>> FIRST_ACTIONS =
            add(Setting.of("first-actions", new ValueDomain.Actions(), List.<Integer>of())
                    .onlyIf(ENCODING.is(EncodingKind.TAPE))
                    .callingFor(NEW_POPULATION));
    public static final Setting<Integer> HIDDEN_NEURONS = add(whole("hidden-neurons", 1, 16, 10)
            .onlyIf(ENCODING.is(EncodingKind.NETWORK))
            .callingFor(NEW_POPULATION));
    public static final Setting<WeightCode> WEIGHTS = add(choice("weights", WeightCode.BINARY)
            .onlyIf(ENCODING.is(EncodingKind.NETWORK))
            .callingFor(NEW_POPULATION));
    public static final Setting<Integer> WEIGHT_BITS = add(whole("weight-bits", 2, 13, 13)
            .onlyIf(WEIGHTS.isNot(WeightCode.REAL))
            .callingFor(NEW_POPULATION));
    public static final Setting<Double> WEIGHT_RANGE =
            add(Setting.of("weight-range", new ValueDomain.Real(0.1, 16), 1.0)
                    .onlyIf(ENCODING.is(EncodingKind.NETWORK))
                    .callingFor(NEW_POPULATION));
    public static final Setting<Boolean> CAREFUL_RULE = add(flag("careful-rule")
            .onlyIf(ENCODING.is(EncodingKind.RULE)
                    .and(settings -> settings.get(WORLD).world().carefulRule().isPresent()))
            .callingFor(NEW_POPULATION));

    public static final Setting<Integer> RULE_GENES = add(
            whole("rule-genes", 0, 6, 0).onlyIf(ENCODING.is(EncodingKind.RULE)).callingFor(NEW_POPULATION));
    public static final Setting<BodyKind> BODY = add(choice("body", BodyKind.USUAL)
            .onlyIf(ENCODING.is(EncodingKind.RULE)
                    .and(settings -> settings.get(WORLD).world().bodyPlan().isPresent()))
            .callingFor(NEW_POPULATION));

    public static final Setting<Integer> POPULATION =
            add(whole("population", 2, MAX_POPULATION, 100).callingFor(NEW_SIZE));
    public static final Setting<SchemeKind> SCHEME = add(choice("scheme", SchemeKind.GENERATIONAL));
    private static final Predicate<Settings> GENERATIONAL = SCHEME.is(SchemeKind.GENERATIONAL);
    private static final Predicate<Settings> BREEDS = SCHEME.isNot(SchemeKind.RANDOM_SEARCH);
    public static final Setting<Integer> ELITES =
            add(whole("elites", 0, MAX_POPULATION - 1, 0).onlyIf(GENERATIONAL).needing(elites -> elites + 1));
    public static final Setting<Integer> SIBLINGS =
            add(whole("siblings", 1, 2, 2).onlyIf(GENERATIONAL));

    public static final Setting<SelectionKind> SELECTION =
            add(choice("selection", SelectionKind.TOURNAMENT).onlyIf(GENERATIONAL));
    public static final Setting<Integer> TOURNAMENT_SIZE = add(whole("tournament-size", 2, MAX_POPULATION, 3)
            .onlyIf(SELECTION.is(SelectionKind.TOURNAMENT))
            .needing(size -> size));
    public static final Setting<Integer> PAIRS = add(whole("pairs", 1, 5, 2)
            .onlyIf(SELECTION.is(SelectionKind.TOP_PAIRS))
            .needing(pairs -> 2 * pairs));
    public static final Setting<Integer> PODIUM_PLACES = add(whole("podium-places", 2, 10, 4)
            .onlyIf(SELECTION.is(SelectionKind.PODIUM))
            .needing(places -> places));

    public static final Setting<Integer> NICHE_DRAWS =
            add(whole("niche-draws", 1, 50, 1).onlyIf(SCHEME.is(SchemeKind.MAP_ELITES)));

    public static final Setting<CrossoverKind> CROSSOVER = add(choice("crossover", CrossoverKind.TWO_POINT)
            .onlyIf(BREEDS)
            .offering((world, space) -> CrossoverKind.fitting(space)));
    public static final Setting<Integer> CUTS =
            add(whole("cuts", 1, 20, 2).onlyIf(CROSSOVER.is(CrossoverKind.K_POINT)));
    public static final Setting<Double> CROSSOVER_CHANCE =
            add(share("crossover-chance", 1).onlyIf(CROSSOVER.isNot(CrossoverKind.NONE)));
    public static final Setting<Double> BLX_ALPHA =
            add(Setting.of("blx-alpha", new ValueDomain.Real(0, 2), 0.5).onlyIf(CROSSOVER.is(CrossoverKind.BLX)));
    public static final Setting<GeneScope.Kind> CROSSOVER_SCOPE = add(choice("crossover-scope", GeneScope.Kind.ALL)
            .onlyIf(CROSSOVER.isNot(CrossoverKind.NONE).and(SettingKeys::isTapeWithoutWindow)));

    public static final Setting<MutationKind> MUTATION = add(choice("mutation", MutationKind.REDRAW)
            .onlyIf(BREEDS)
            .offering((world, space) -> MutationKind.fitting(space)));
    public static final Setting<Double> MUTATION_CHANCE =
            add(share("mutation-chance", 1).onlyIf(BREEDS));
    public static final Setting<Double> MUTATION_RATE = add(share("mutation-rate", 0.01)
            .onlyIf(MUTATION.isNot(MutationKind.NEXT_VALUE).and(MUTATION.isNot(MutationKind.NEW_ENDING))));
    public static final Setting<Integer> BURST_LENGTH = add(whole("burst-length", 1, 100, 10)
            .onlyIf(MUTATION.is(MutationKind.BURST).or(MUTATION.is(MutationKind.NEW_ENDING))));
    public static final Setting<Integer> REWIND =
            add(whole("rewind", 0, 1_000, 30).onlyIf(MUTATION.is(MutationKind.NEW_ENDING)));
    public static final Setting<Integer> ENDING_LENGTH =
            add(whole("ending-length", 1, 1_000, 80).onlyIf(MUTATION.is(MutationKind.NEW_ENDING)));
    public static final Setting<Double> NUDGE_SIZE =
            add(share("nudge-size", 0.1).onlyIf(MUTATION.is(MutationKind.NUDGE)));
    public static final Setting<GeneScope.Kind> MUTATION_SCOPE =
            add(choice("mutation-scope", GeneScope.Kind.ALL).onlyIf(BREEDS.and(SettingKeys::isTapeWithoutWindow)));
    public static final Setting<Integer> END_SPAN = add(whole("end-span", 1, MAX_GENES, 40)
            .onlyIf(MUTATION_SCOPE.is(GeneScope.Kind.NEAR_END).or(CROSSOVER_SCOPE.is(GeneScope.Kind.NEAR_END))));

    public static final Setting<Boolean> WINDOW =
            add(flag("window").onlyIf(ENCODING.is(EncodingKind.TAPE).and(GENERATIONAL)));
    private static final Predicate<Settings> WINDOWED = WINDOW.is(true);
    public static final Setting<WindowPosition.Anchor> WINDOW_ANCHOR =
            add(choice("window-anchor", WindowPosition.Anchor.PROGRESS).onlyIf(WINDOWED));
    public static final Setting<Integer> WINDOW_BEHIND =
            add(whole("window-behind", 0, MAX_GENES, 100).onlyIf(WINDOWED));
    public static final Setting<Integer> WINDOW_AHEAD =
            add(whole("window-ahead", 1, MAX_GENES, 200).onlyIf(WINDOWED));
    public static final Setting<Integer> WINDOW_REACH =
            add(whole("window-reach", 0, MAX_GENES, 50).onlyIf(WINDOWED));
    public static final Setting<Integer> WINDOW_PATIENCE =
            add(whole("window-patience", 1, 1_000, 10).onlyIf(WINDOWED));

    private SettingKeys() {}

    public static List<Setting<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** Letter case does not matter, nor does "_" for "-". */
    public static Setting<?> named(String key) {
        String wanted = key.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        return ALL.stream()
                .filter(setting -> setting.key().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "refusal.no-key",
                        Refusal.quote(key),
                        ALL.stream().map(Setting::key).collect(Collectors.joining(", "))));
    }

    public static boolean hasWindow(Settings settings) {
        return WINDOWED.test(settings);
    }

    static boolean hasNiches(Settings settings) {
        return settings.is(SCHEME, SchemeKind.MAP_ELITES);
    }

    private static boolean isTapeWithoutWindow(Settings settings) {
        return settings.is(ENCODING, EncodingKind.TAPE) && !hasWindow(settings);
    }

    private static Setting<String> text(String key) {
        return Setting.of(key, new ValueDomain.Phrase(), "");
    }

    private static Setting<Boolean> flag(String key) {
        return Setting.of(key, ValueDomain.trueOrFalse(), false);
    }

    private static Setting<Double> share(String key, double fallback) {
        return Setting.of(key, new ValueDomain.Real(0, 1), fallback);
    }

    private static Setting<Integer> whole(String key, int min, int max, int fallback) {
        return Setting.of(key, new ValueDomain.Whole(min, max), fallback);
    }

    private static <E extends Enum<E>> Setting<E> choice(String key, E fallback) {
        return Setting.of(key, ValueDomain.Choice.of(fallback.getDeclaringClass()), fallback);
    }

    private static <T> Setting<T> add(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }
}
