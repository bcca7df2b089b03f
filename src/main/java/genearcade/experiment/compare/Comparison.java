package genearcade.experiment.compare;

import genearcade.evaluation.Workers;
import genearcade.experiment.recorded.RecordedContender;
import genearcade.experiment.run.Heap;
import genearcade.experiment.run.MemoryNeed;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.StopCondition;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SchemeKind;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.world.Level;
import genearcade.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Setups of one world, each run with the same seeds for the same number of games, beside random search.
 *
 * @param unseen another level of the same world
 * @param stopWhenSolved whether a run may stop at its first solve, which changes no statistic
 * @param recorded the runs of the last contenders, which are played again in place of evolving their setups
 */
public record Comparison(
        List<Setup> contenders,
        int firstSeed,
        int seeds,
        long budget,
        Level<?> unseen,
        boolean stopWhenSolved,
        Baselines baselines,
        List<RecordedContender> recorded) {
    public static final int USUAL_SEEDS = 20;

    /** Which kinds of genome get a random search. */
    public enum Baselines {
        NONE,
        FIRST,
        EACH
    }

    public Comparison {
        if (firstSeed > Integer.MAX_VALUE - seeds + 1) {
            throw new Refusal("refusal.compare.seeds", Integer.MAX_VALUE - seeds + 1);
        }
    }

    /** With no recorded contender. */
    public Comparison(
            List<Setup> contenders,
            int firstSeed,
            int seeds,
            long budget,
            Level<?> unseen,
            boolean stopWhenSolved,
            Baselines baselines) {
        this(contenders, firstSeed, seeds, budget, unseen, stopWhenSolved, baselines, List.of());
    }

    /** From seed 1, with the first one's baseline. Throws a {@link Refusal} unless they all play the same game. */
    public static Comparison of(
            List<Setup> contenders, int seeds, long budget, Level<?> unseen, boolean stopWhenSolved) {
        refuseOtherWorlds(contenders);
        Setup first = contenders.get(0);
        for (Setup other : contenders) {
            if (!other.get(SettingKeys.LEVEL).equalsIgnoreCase(first.get(SettingKeys.LEVEL))) {
                throw new Refusal("refusal.compare.levels", first.name(), other.name());
            }
        }
        return new Comparison(contenders, 1, seeds, budget, unseen, stopWhenSolved, Baselines.FIRST);
    }

    public Comparison withEachBaseline() {
        return new Comparison(contenders, firstSeed, seeds, budget, unseen, stopWhenSolved, Baselines.EACH, recorded);
    }

    public Comparison fromSeed(int seed) {
        return new Comparison(contenders, seed, seeds, budget, unseen, stopWhenSolved, baselines, recorded);
    }

    public Comparison withSeeds(int count) {
        return new Comparison(contenders, firstSeed, count, budget, unseen, stopWhenSolved, baselines, recorded);
    }

    /** With one more contender, whose runs must be of the same level. Throws a {@link Refusal} if they were allowed fewer games than the others get. */
    public Comparison beside(RecordedContender other) {
        Setup own = other.setup();
        if (other.budget() < budget) {
            throw new Refusal("refusal.record.budget", other.name(), other.budget(), budget);
        }
        if (own.task().arenas().size() > budget) {
            throw new Refusal("refusal.record.no-game", own.task().arenas().size(), budget);
        }
        // How its setup would breed is no difference between it and a contender with the same genes.
        Settings settings = contenders.stream()
                .map(Setup::settings)
                .filter(theirs -> sameKind(theirs, own.settings()))
                .findFirst()
                .orElse(own.settings());
        return new Comparison(
                Stream.concat(contenders.stream(), Stream.of(new Setup(other.name(), settings, own.ownLevels())))
                        .toList(),
                firstSeed,
                seeds,
                budget,
                unseen,
                stopWhenSolved,
                baselines,
                Stream.concat(recorded.stream(), Stream.of(other)).toList());
    }

    /** Present where an entrant's runs are someone else's. */
    public Optional<RecordedContender> recordedAs(int entrant) {
        int index = entrant - (contenders.size() - recorded.size());
        return index >= 0 && index < recorded.size() ? Optional.of(recorded.get(index)) : Optional.empty();
    }

    public int runsOf(int entrant) {
        return recordedAs(entrant).map(own -> own.runs().size()).orElse(seeds);
    }

    public int lastSeed() {
        return firstSeed + seeds - 1;
    }

    /** The first contender's level, with its start moved a little. */
    public Level<?> movedStart() {
        return contenders.get(0).arena().level().withStartMoved();
    }

    public static void refuseOtherWorlds(List<Setup> contenders) {
        Setup first = contenders.get(0);
        for (Setup other : contenders) {
            if (other.get(SettingKeys.WORLD) != first.get(SettingKeys.WORLD)) {
                throw new Refusal(
                        "refusal.compare.worlds",
                        first.name(),
                        first.world().name(),
                        other.name(),
                        other.world().name());
            }
        }
    }

    public static int usualBudget(WorldKind world) {
        return world.world().objective().usualBudget();
    }

    /** The games played by each step of a curve. Steps grow by a constant factor, since some contenders need ten games and some thousands. */
    public long gamesAt(int step) {
        return Math.round(StrictMath.pow((double) budget, step / (Trial.STEPS - 1.0)));
    }

    public World<?> world() {
        return contenders.get(0).world();
    }

    /** The contenders and then the baselines: fresh genomes of the first one's kind, and of any other kinds. */
    public List<Setup> entrants() {
        return Stream.concat(
                        contenders.stream(),
                        kinds().stream().map(i -> contenders.get(i).with(SettingKeys.SCHEME, SchemeKind.RANDOM_SEARCH)))
                .toList();
    }

    /** A contender's run with seed 1, as far as its trial goes. {@code checkpoint} is called after each generation, and may throw to stop it. */
    public Run firstRun(int contender, Runnable checkpoint) {
        try (Workers alone = new Workers(1)) {
            return StopCondition.untilWon(world().objective(), budget)
                    .run(contenders.get(contender).with(SettingKeys.SEED, 1), alone, run -> checkpoint.run());
        }
    }

    /** The entrant that is the contender's random search, if its kind has one. */
    public OptionalInt baselineOf(int contender) {
        int kind = kinds().indexOf(firstOfKind(contender));
        return kind < 0 ? OptionalInt.empty() : OptionalInt.of(contenders.size() + kind);
    }

    /** The entrants as a list groups them: each contender with its random search. Records share one, so there each stands alone. */
    public List<List<Integer>> groups() {
        return recorded.isEmpty()
                ? IntStream.range(0, contenders.size())
                        .mapToObj(i -> IntStream.concat(IntStream.of(i), baselineOf(i).stream())
                                .boxed()
                                .toList())
                        .toList()
                : IntStream.range(0, contenders.size() + kinds().size())
                        .mapToObj(List::of)
                        .toList();
    }

    /** The contender that an entrant is, or whose kind of genome it draws. */
    public int contenderOf(int entrant) {
        return entrant < contenders.size() ? entrant : kinds().get(entrant - contenders.size());
    }

    /** The first contender of each kind that has a baseline. */
    private List<Integer> kinds() {
        return IntStream.range(
                        0,
                        switch (baselines) {
                            case NONE -> 0;
                            case FIRST -> 1;
                            case EACH -> contenders.size();
                        })
                .filter(i -> firstOfKind(i) == i)
                .boxed()
                .toList();
    }

    private int firstOfKind(int contender) {
        return IntStream.rangeClosed(0, contender)
                .filter(i -> sameKind(
                        contenders.get(i).settings(), contenders.get(contender).settings()))
                .findFirst()
                .orElseThrow();
    }

    /** Two are of one kind if they differ only in how they breed. */
    public static boolean sameKind(Settings one, Settings other) {
        return Stream.of(Setting.Effect.NEW_POPULATION, Setting.Effect.NEW_SCORES)
                .flatMap(effect -> one.changesCallingFor(effect, other).stream())
                .allMatch(SettingKeys.SEED::equals);
    }

    /** Throws a {@link Refusal} if one run and all the results would not fit. */
    public int runsAtOnce(Heap heap) {
        List<Setup> entrants = entrants();
        StopCondition limits = new StopCondition(SettingKeys.MAX_GENERATIONS, budget, false);
        return heap.runsAtOnce(
                entrants.stream()
                        .mapToLong(entrant -> MemoryNeed.of(entrant, limits).total())
                        .max()
                        .orElseThrow(),
                IntStream.range(0, entrants.size())
                        .mapToLong(i -> runsOf(i) * Trial.bytes(entrants.get(i)))
                        .sum());
    }

    /**
     * Runs seed by seed, so that all the entrants' results grow together.
     *
     * @param observer is given the results so far whenever there is a new one, by one thread at a time
     */
    public ComparisonResults run(int threads, BooleanSupplier cancelled, Consumer<ComparisonResults> observer) {
        List<Setup> entrants = entrants();
        AtomicReference<ComparisonResults> standings = new AtomicReference<>(ComparisonResults.none(this));
        AtomicInteger next = new AtomicInteger();
        int rounds = IntStream.range(0, entrants.size()).map(this::runsOf).max().orElseThrow();
        try (Workers pool = new Workers(Math.min(threads, runsAtOnce(Heap.ofThisJava())));
                Workers alone = new Workers(1, () -> {
                    if (cancelled.getAsBoolean()) {
                        throw new CancellationException();
                    }
                })) {
            pool.onEveryThread(() -> {
                for (int task = next.getAndIncrement();
                        task < rounds * entrants.size() && !cancelled.getAsBoolean();
                        task = next.getAndIncrement()) {
                    int entrant = task % entrants.size();
                    trial(entrants.get(entrant), entrant, task / entrants.size(), alone, cancelled)
                            .ifPresent(trial -> {
                                synchronized (standings) {
                                    observer.accept(standings.updateAndGet(before -> before.with(entrant, trial)));
                                }
                            });
                }
            });
        }
        return Objects.requireNonNull(standings.get());
    }

    /** A record has no seed, and goes by its number among its contender's, from 1. */
    private Optional<Trial> trial(Setup setup, int entrant, int round, Workers workers, BooleanSupplier cancelled) {
        if (round >= runsOf(entrant)) {
            return Optional.empty();
        }
        return recordedAs(entrant)
                .map(own -> Trial.of(
                        setup.with(SettingKeys.SEED, round + 1), own.runs().get(round), this, cancelled))
                .orElseGet(() -> Trial.of(setup.with(SettingKeys.SEED, firstSeed + round), this, workers, cancelled));
    }
}
