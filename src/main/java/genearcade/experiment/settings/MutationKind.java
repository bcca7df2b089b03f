package genearcade.experiment.settings;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.mutation.BitFlipMutation;
import genearcade.evolution.mutation.BurstMutation;
import genearcade.evolution.mutation.GaussianMutation;
import genearcade.evolution.mutation.Mutation;
import genearcade.evolution.mutation.NewEndingMutation;
import genearcade.evolution.mutation.NextValueMutation;
import genearcade.evolution.mutation.RandomResetMutation;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The mutations that a setup can name: how each is made, and which genes it fits. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
public enum MutationKind {
    BIT_FLIP(
            settings -> new BitFlipMutation(rate(settings)),
            space -> space instanceof GeneSpace.Whole whole && whole.lowest() == 0 && whole.highest() == 1),
    NUDGE(
            settings -> new GaussianMutation(rate(settings), settings.get(SettingKeys.NUDGE_SIZE)),
            GeneSpace.Real.class::isInstance),
    REDRAW(settings -> new RandomResetMutation(rate(settings)), space -> true),
    BURST(
            settings -> new BurstMutation(rate(settings), settings.get(SettingKeys.BURST_LENGTH)),
            GeneSpace.Whole.class::isInstance),
    NEXT_VALUE(settings -> new NextValueMutation(), GeneSpace.Whole.class::isInstance),
    NEW_ENDING(
            settings -> new NewEndingMutation(
                    settings.get(SettingKeys.REWIND),
                    settings.get(SettingKeys.ENDING_LENGTH),
                    settings.get(SettingKeys.BURST_LENGTH),
                    settings.effective(SettingKeys.FIRST_ACTIONS)),
            // Of two values, neither is a rest.
            space -> space instanceof GeneSpace.Whole whole && whole.highest() - whole.lowest() > 1);

    private final Function<Settings, Mutation> maker;
    private final Predicate<GeneSpace> fits;

    MutationKind(Function<Settings, Mutation> maker, Predicate<GeneSpace> fits) {
        this.maker = maker;
        this.fits = fits;
    }

    Mutation create(Settings settings) {
        return maker.apply(settings);
    }

    static List<MutationKind> fitting(GeneSpace space) {
        return Stream.of(values()).filter(kind -> kind.fits.test(space)).toList();
    }

    private static double rate(Settings settings) {
        return settings.get(SettingKeys.MUTATION_RATE);
    }
}
