package genearcade.experiment.settings;

import genearcade.evolution.genome.GeneSpace;
import genearcade.wording.Message;
import genearcade.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a setup can set. The file key, {@code --set}, the checks, the panel's row and the documented table
 * all follow from this declaration.
 *
 * @param fallback its value where a setup is silent
 * @param applies whether it has any effect, given the other settings
 * @param effect what changing it does to a run that is under way
 * @param leastPopulation how many individuals a value needs
 * @param fitting for a choice that depends on the world or the genes, the values that suit them
 */
public record Setting<T>(
        String key,
        ValueDomain<T> domain,
        T fallback,
        Predicate<Settings> applies,
        Effect effect,
        ToIntFunction<T> leastPopulation,
        Optional<BiFunction<World<?>, GeneSpace, List<T>>> fitting) {

    /** What a change of a setting calls for. */
    public enum Effect {
        /** Nothing: the same population breeds on in another way. */
        OTHER_BREEDING,
        /** The population is evaluated again. */
        NEW_SCORES,
        /** The next generation has another size, which not every scheme can breed. */
        NEW_SIZE,
        /** The run must start again. */
        NEW_POPULATION
    }

    static <T> Setting<T> of(String key, ValueDomain<T> domain, T fallback) {
        return new Setting<>(
                key, domain, fallback, settings -> true, Effect.OTHER_BREEDING, value -> 0, Optional.empty());
    }

    Setting<T> onlyIf(Predicate<Settings> condition) {
        return new Setting<>(key, domain, fallback, condition, effect, leastPopulation, fitting);
    }

    Setting<T> callingFor(Effect change) {
        return new Setting<>(key, domain, fallback, applies, change, leastPopulation, fitting);
    }

    Setting<T> needing(ToIntFunction<T> population) {
        return new Setting<>(key, domain, fallback, applies, effect, population, fitting);
    }

    Setting<T> offering(BiFunction<World<?>, GeneSpace, List<T>> options) {
        return new Setting<>(key, domain, fallback, applies, effect, leastPopulation, Optional.of(options));
    }

    /** The condition that this setting applies, and has the value. */
    Predicate<Settings> is(T value) {
        return applies.and(settings -> settings.is(this, value));
    }

    /** The condition that this setting applies, and has any other value. */
    Predicate<Settings> isNot(T value) {
        return applies.and(settings -> !settings.is(this, value));
    }

    public T parse(String text) {
        return domain.parse(text.strip())
                .orElseThrow(() -> refusal("refusal.must-be", key, domain.describe(), Refusal.quote(text)));
    }

    public Refusal refusal(String reason, Object... arguments) {
        return new Refusal(Message.of(reason, arguments), this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setting<?> that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key;
    }
}
