package genearcade.experiment.settings;

import genearcade.encoding.Encoding;
import genearcade.evaluation.Arena;
import genearcade.evaluation.Task;
import genearcade.evolution.PopulationInitializer;
import genearcade.evolution.RandomStreams;
import genearcade.evolution.Scheme;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.trace.Phase;
import genearcade.world.Fitness;
import genearcade.world.Game;
import genearcade.world.Level;
import genearcade.world.Reflex;
import genearcade.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Everything that decides a run: a level, an encoding, a scheme and a seed. One that exists has been checked. */
public final class Setup {
    private final String name;
    private final Settings settings;
    private final Task task;
    private final PopulationInitializer initializer;
    private final Scheme scheme;

    /** Throws a {@link Refusal} when the settings do not go together. */
    public Setup(String name, Settings given, Level<?> level) {
        this(name, given, List.of(level));
    }

    /** Each genome plays every one of the levels, which are of one world. The first decides how long a tape is. */
    public Setup(String name, Settings given, List<Level<?>> levels) {
        this.name = name;
        Level<?> first = levels.get(0);
        String fitness = given.get(SettingKeys.FITNESS).toLowerCase(Locale.ROOT);
        settings = given.with(
                SettingKeys.FITNESS,
                fitness.isEmpty() ? first.world().fitnessFunctions().get(0).name() : fitness);
        new SettingOptions(settings, first).refuseMisfits();
        task = task(settings, first, levels);
        GeneSpace space = task.arenas().get(0).encoding().space();
        new ConflictFinder(settings, space).refuseConflicts();
        initializer = new PopulationInitializer(
                settings.get(SettingKeys.POPULATION), space, settings.effective(SettingKeys.FIRST_ACTIONS));
        scheme = settings.get(SettingKeys.SCHEME).create(settings, initializer);
    }

    @SuppressWarnings("unchecked") // The levels are all of the first one's world.
    private static <G extends Game> Task task(Settings settings, Level<G> first, List<Level<?>> levels) {
        World<G> world = first.world();
        Encoding<G> encoding = settings.get(SettingKeys.ENCODING).create(settings, first);
        Fitness<G> fitness = world.fitnessFunctions().stream()
                .filter(function -> settings.is(SettingKeys.FITNESS, function.name()))
                .findFirst()
                .orElseThrow();
        Optional<Reflex<G>> reflex = settings.get(SettingKeys.PIT_RULE) ? world.reflex() : Optional.empty();
        return new Task(levels.stream()
                .<Arena<?>>map(level -> new Arena<>((Level<G>) level, encoding, fitness, reflex))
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

    /** The phases of its generations, when chance skips none. */
    public List<Phase> phases() {
        return scheme.phases();
    }

    /** The settings in which the other differs in a way that no population of this setup can go on with. */
    public List<Setting<?>> needingNewPopulation(Setup other) {
        List<Setting<?>> blocking =
                new ArrayList<>(settings.changesCallingFor(Setting.Effect.NEW_POPULATION, other.settings));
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
        return new Setup(
                name, others, task.arenas().stream().<Level<?>>map(Arena::level).toList());
    }

    /** The same settings on another level of the same world. */
    public Setup on(Level<?> level) {
        return new Setup(name, settings, level);
    }

    /** As {@link #on(Level)}, and with that level's name in the settings. */
    public Setup on(String levelName, Level<?> level) {
        return new Setup(name, settings.with(SettingKeys.LEVEL, levelName), level);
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
    return new SettingOptions(settings, arena().level()).repaired().get(SettingKeys.MUTATION).create(settings);
}

/** Its crossover, even where its scheme uses none. */
public Crossover crossover() {
    return new SettingOptions(settings, arena().level()).repaired().get(SettingKeys.CROSSOVER).create(settings, space());
}

public RandomStreams random() {
        return new RandomStreams(get(SettingKeys.SEED));
    }
}
