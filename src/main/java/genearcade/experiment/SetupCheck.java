package genearcade.experiment;

import genearcade.evolution.genome.GeneSpace;
import java.util.Optional;

/** Finds numbers that are each in range, but do not go together. */
record SetupCheck(Settings settings, GeneSpace space) {
    private static final long MAX_GENES_IN_POPULATION = 20_000_000;

    Optional<Conflict> conflict() {
        if ((long) settings.get(Keys.POPULATION) * space.storedLength() > MAX_GENES_IN_POPULATION) {
            return Optional.of(new Conflict(Conflict.Kind.TOO_MANY_GENES, Keys.POPULATION, MAX_GENES_IN_POPULATION));
        }
        return tooFew(settings);
    }

    static Optional<Conflict> tooFew(Settings settings) {
        return Keys.all().stream()
                .map(setting -> needOf(setting, settings))
                .filter(need -> need.setting().applies().test(settings) && settings.get(Keys.POPULATION) < need.limit())
                .findFirst();
    }

    void refuseConflicts() {
        int population = settings.get(Keys.POPULATION);
        conflict().ifPresent(conflict -> {
            Setting<?> cause = conflict.setting();
            throw switch (conflict.kind()) {
                case TOO_FEW ->
                    cause.refusal("refusal.too-few", cause, settings.get(cause), conflict.limit(), population);
                case TOO_MANY_GENES ->
                    cause.refusal("refusal.too-many-genes", population, space.length(), conflict.limit());
            };
        });
        if (Keys.FIRST_ACTIONS.applies().test(settings)
                && settings.get(Keys.FIRST_ACTIONS).stream()
                        .anyMatch(action -> action < space.min(0) || action > space.max(0))) {
            throw Keys.FIRST_ACTIONS.refusal(
                    "refusal.first-actions", Domain.plain(space.min(0)), Domain.plain(space.max(0)));
        }
    }

    private static <T> Conflict needOf(Setting<T> cause, Settings settings) {
        return new Conflict(
                Conflict.Kind.TOO_FEW, cause, cause.leastPopulation().applyAsInt(settings.get(cause)));
    }
}
