package genearcade.experiment.settings;

import genearcade.evolution.genome.GeneSpace;
import genearcade.world.Niches;
import java.util.Optional;

/** Finds numbers that are each in range, but do not go together. */
record ConflictFinder(Settings settings, GeneSpace space, int levels) {
    private static final long MAX_GENES_IN_POPULATION = 20_000_000;

    /** Every game's result is kept with its individual. */
    private static final long MAX_GAMES_IN_POPULATION = 250_000;

    Optional<SettingConflict> conflict() {
        if ((long) settings.get(SettingKeys.POPULATION) * space.storedLength() > MAX_GENES_IN_POPULATION) {
            return Optional.of(new SettingConflict(
                    SettingConflict.Kind.TOO_MANY_GENES, SettingKeys.POPULATION, MAX_GENES_IN_POPULATION));
        }
        if ((long) settings.get(SettingKeys.POPULATION) * levels > MAX_GAMES_IN_POPULATION) {
            return Optional.of(new SettingConflict(
                    SettingConflict.Kind.TOO_MANY_GAMES, SettingKeys.POPULATION, MAX_GAMES_IN_POPULATION));
        }
        return tooFew(settings);
    }

    static Optional<SettingConflict> tooFew(Settings settings) {
        return SettingKeys.all().stream()
                .map(setting -> needOf(setting, settings))
                .filter(need ->
                        need.setting().applies().test(settings) && settings.get(SettingKeys.POPULATION) < need.limit())
                .findFirst();
    }

    void refuseConflicts() {
        int population = settings.get(SettingKeys.POPULATION);
        conflict().ifPresent(conflict -> {
            Setting<?> cause = conflict.setting();
            throw switch (conflict.kind()) {
                case TOO_FEW ->
                    cause.refusal("refusal.too-few", cause, settings.get(cause), conflict.limit(), population);
                case TOO_MANY_GENES ->
                    cause.refusal("refusal.too-many-genes", population, space.length(), conflict.limit());
                case TOO_MANY_GAMES -> cause.refusal("refusal.too-many-games", population, levels, conflict.limit());
            };
        });
        if (SettingKeys.FIRST_ACTIONS.applies().test(settings)
                && settings.get(SettingKeys.FIRST_ACTIONS).stream()
                        .anyMatch(action -> action < space.min(0) || action > space.max(0))) {
            throw SettingKeys.FIRST_ACTIONS.refusal(
                    "refusal.first-actions", ValueDomain.plain(space.min(0)), ValueDomain.plain(space.max(0)));
        }
    }

    /** A full map is a population too. */
    static void refuseTooMany(Niches<?> niches, GeneSpace space, int levels) {
        if ((long) niches.capacity() * space.storedLength() > MAX_GENES_IN_POPULATION
                || (long) niches.capacity() * levels > MAX_GAMES_IN_POPULATION) {
            throw SettingKeys.SCHEME.refusal("refusal.too-many-niches", niches.capacity(), space.length(), levels);
        }
    }

    private static <T> SettingConflict needOf(Setting<T> cause, Settings settings) {
        return new SettingConflict(
                SettingConflict.Kind.TOO_FEW, cause, cause.leastPopulation().applyAsInt(settings.get(cause)));
    }
}
