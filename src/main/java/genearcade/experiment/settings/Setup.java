package genearcade.experiment.settings;

import genearcade.encoding.Encoding;
import genearcade.evaluation.Arena;
import genearcade.evaluation.Task;
import genearcade.evolution.PopulationInitializer;
import genearcade.evolution.RandomStreams;
import genearcade.evolution.Scheme;
import genearcade.evolution.crossover.Crossover;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.mutation.Mutation;
import genearcade.evolution.trace.Phase;
import genearcade.world.Fitness;
import genearcade.world.Game;
import genearcade.world.Level;
import genearcade.world.Niches;
import genearcade.world.Reflex;
import genearcade.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Everything that decides a run: a level, an encoding, a scheme and a seed. One that exists has been checked. */
public final class Setup {
    private final String name;
    private final Settings settings;
    private final List<NamedLevel> ownLevels;
    private final List<String> levelNames;
    private final Task task;
    private final PopulationInitializer initializer;
    private final Scheme scheme;

    /** Throws a {@link Refusal} when the settings do not go together. */
    public Setup(String name, Settings given, Level<?> level) {
        this(name, given, List.of(new NamedLevel(given.get(SettingKeys.LEVEL), level)));
    }

    /** Each genome plays every one of the levels, which are of one world, or else the training levels that the settings ask for. */
    public Setup(String name, Settings given, List<NamedLevel> ownLevels) {
        this.name = name;
        this.ownLevels = List.copyOf(ownLevels);
        int training = given.get(SettingKeys.TRAINING_LEVELS);
        List<NamedLevel> played =
                training == 0 ? ownLevels : GeneratedLevels.named(given.get(SettingKeys.WORLD), 1, training);
        levelNames = played.stream().map(NamedLevel::name).toList();
        List<Level<?>> levels = played.stream().<Level<?>>map(NamedLevel::level).toList();
        Level<?> longest = longest(levels);
        String fitness = given.get(SettingKeys.FITNESS).toLowerCase(Locale.ROOT);
        settings = given.with(
                SettingKeys.FITNESS,
                fitness.isEmpty() ? longest.world().fitnessFunctions().get(0).name() : fitness);
        new SettingOptions(settings, longest).refuseMisfits();
        task = task(settings, longest, levels);
        GeneSpace space = task.arenas().get(0).encoding().space();
        new ConflictFinder(settings, space, levels.size()).refuseConflicts();
        task.arenas().get(0).niches().ifPresent(niches -> ConflictFinder.refuseTooMany(niches, space, levels.size()));
        initializer = new PopulationInitializer(
                settings.get(SettingKeys.POPULATION), space, settings.effective(SettingKeys.FIRST_ACTIONS));
        scheme = settings.get(SettingKeys.SCHEME).create(settings, initializer);
    }

    /** It decides how long a tape is. */
    static Level<?> longest(List<Level<?>> levels) {
        return Collections.max(levels, Comparator.comparingInt(Level::frameLimit));
    }

    @SuppressWarnings("unchecked") // The levels are all of one world.
    private static <G extends Game> Task task(Settings settings, Level<G> longest, List<Level<?>> levels) {
        World<G> world = longest.world();
        Encoding<G> encoding = settings.effective(SettingKeys.BODY)
                .around(settings.get(SettingKeys.ENCODING).create(settings, longest), world);
        Fitness<G> fitness = FitnessChoice.create(settings, world);
        Optional<Reflex<G>> reflex = settings.get(SettingKeys.PIT_RULE) ? world.reflex() : Optional.empty();
        return new Task(levels.stream()
                .<Arena<?>>map(level -> new Arena<>(
                        (Level<G>) level,
                        encoding,
                        fitness,
                        reflex,
                        SettingKeys.hasNiches(settings) ? Optional.of(((Level<G>) level).niches()) : Optional.empty()))
                .toList());
    }

    public String name() {
        return name;
    }

    public Settings settings() {
        return settings;
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public Task task() {
        return task;
    }

    /** What its {@code level} setting names. They are not played while it has training levels. */
    public List<NamedLevel> ownLevels() {
        return ownLevels;
    }

    /** One for each of its task's arenas. */
    public List<String> levelNames() {
        return levelNames;
    }

    /** One name for all that it plays: a level's, a folder's, or such as {@code generated:1-16}. */
    public String levelsName() {
        int training = get(SettingKeys.TRAINING_LEVELS);
        return training == 0 ? get(SettingKeys.LEVEL) : GeneratedLevels.name(1, training);
    }

    /** Whether it plays training levels or a folder's, even if there is only one. */
    public boolean playsLevelSet() {
        return get(SettingKeys.TRAINING_LEVELS) > 0 || ownsLevelSet();
    }

    /** Whether its {@code level} setting names a folder or a range, and not one level. */
    public boolean ownsLevelSet() {
        return ownLevels.size() > 1 || !ownLevels.get(0).name().equals(get(SettingKeys.LEVEL));
    }

    /** Whether its genes shape its players' bodies. */
    public boolean evolvesBodies() {
        return settings.effective(SettingKeys.BODY) == BodyKind.EVOLVED;
    }

    /** That of its first level. */
    public Arena<?> arena() {
        return task.arenas().get(0);
    }

    public GeneSpace space() {
        return initializer.space();
    }

    public World<?> world() {
        return arena().level().world();
    }

    /** Present where its population is a map of behaviours. */
    public Optional<Niches<?>> niches() {
        return arena().niches().map(map -> map);
    }

    /** The phases of its generations, when chance skips none. */
    public List<Phase> phases() {
        return scheme.phases();
    }

    /** The settings in which the other differs in a way that no population of this setup can go on with. */
    public List<Setting<?>> needingNewPopulation(Setup other) {
        List<Setting<?>> blocking =
                new ArrayList<>(settings.changesCallingFor(Setting.Effect.NEW_POPULATION, other.settings));
        if (SettingKeys.hasNiches(settings) != SettingKeys.hasNiches(other.settings)) {
            blocking.add(SettingKeys.SCHEME);
        }
        // The parents of the first generation at the new size are still chosen from the old one.
        if (!other.scheme.canResize()
                || ConflictFinder.tooFew(other.settings.with(SettingKeys.POPULATION, get(SettingKeys.POPULATION)))
                        .isPresent()) {
            blocking.addAll(settings.changesCallingFor(Setting.Effect.NEW_SIZE, other.settings));
        }
        return blocking;
    }

    /** For any setting but the world and the level. */
    public <T> Setup with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    /** With other settings of the same world and level. */
    public Setup with(Settings others) {
        return ownsLevelSet()
                ? new Setup(name, others, ownLevels)
                : new Setup(name, others, ownLevels.get(0).level());
    }

    /** The same settings on one other level of the same world, and on no training levels. */
    public Setup on(Level<?> level) {
        return on(get(SettingKeys.LEVEL), level);
    }

    /** As {@link #on(Level)}, and with that level's name in the settings. */
    public Setup on(String levelName, Level<?> level) {
        return on(levelName, List.of(new NamedLevel(levelName, level)));
    }

    /** The same settings on these levels, which go by one name, and on no training levels. */
    public Setup on(String levelsName, List<NamedLevel> levels) {
        return new Setup(
                name, settings.with(SettingKeys.LEVEL, levelsName).with(SettingKeys.TRAINING_LEVELS, 0), levels);
    }

    @Override
    public String toString() {
        return name;
    }

    public PopulationInitializer initializer() {
        return initializer;
    }

    public Scheme scheme() {
        return scheme;
    }

    /** Its mutation, even where its scheme uses none. */
    public Mutation mutation() {
        return new SettingOptions(settings, arena().level())
                .repaired()
                .get(SettingKeys.MUTATION)
                .create(settings);
    }

    /** Its crossover, even where its scheme uses none. */
    public Crossover crossover() {
        return new SettingOptions(settings, arena().level())
                .repaired()
                .get(SettingKeys.CROSSOVER)
                .create(settings, space());
    }

    public RandomStreams random() {
        return new RandomStreams(get(SettingKeys.SEED));
    }
}
