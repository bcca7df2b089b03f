package genearcade.experiment.sweep;

import genearcade.experiment.compare.Comparison;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.wording.Message;
import genearcade.world.Level;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * A setup with every combination of some settings' values. The combinations are the contenders of a comparison, in which the
 * last setting changes fastest.
 */
public record Sweep(Setup base, List<Variation> varied, Comparison comparison) {
    public static final int MOST_POINTS = 200;

    /** How many runs each point gets, and how long each is. */
    public record Effort(int firstSeed, int seeds, long budget) {}

    /**
     * Throws a {@link Refusal} that names any combination that cannot run.
     *
     * @param onLevel puts a setup on the level of a name, for a sweep over levels
     * @param stopWhenSolved as in a {@link Comparison}
     */
    public static Sweep of(
            Setup base,
            List<Variation> varied,
            Effort effort,
            Level<?> unseen,
            BiFunction<Setup, String, Setup> onLevel,
            boolean stopWhenSolved) {
        List<Settings> combinations = List.of(base.settings());
        for (Variation variation : varied) {
            if (varied.stream()
                            .filter(other -> other.setting().equals(variation.setting()))
                            .count()
                    > 1) {
                throw new Refusal(
                        "refusal.twice", Refusal.quote(variation.setting().key()));
            }
            if (combinations.size() * variation.values().size() > MOST_POINTS) {
                throw new Refusal("refusal.sweep.points", MOST_POINTS);
            }
            combinations = combinations.stream()
                    .flatMap(settings ->
                            variation.values().stream().map(value -> settings.withText(variation.setting(), value)))
                    .toList();
        }
        for (Variation variation : varied) {
            if (combinations.stream().noneMatch(variation.setting().applies())) {
                throw new Refusal("refusal.no-effect", variation.setting(), base.name());
            }
        }
        List<Setup> points = combinations.stream()
                .map(settings -> point(base, varied, settings, onLevel))
                .toList();
        return new Sweep(
                base,
                varied,
                new Comparison(
                        points,
                        effort.firstSeed,
                        effort.seeds,
                        effort.budget,
                        unseen,
                        stopWhenSolved,
                        Comparison.Baselines.NONE));
    }

    /** As the window makes them: the level is not varied, and a run may stop at its first solve. */
    public static Sweep onOneLevel(Setup base, List<Variation> varied, Effort effort, Level<?> unseen) {
        return of(
                base,
                varied,
                effort,
                unseen,
                (setup, level) -> {
                    throw new Refusal("refusal.sweep.fixed", SettingKeys.LEVEL);
                },
                true);
    }

    private static Setup point(
            Setup base, List<Variation> varied, Settings settings, BiFunction<Setup, String, Setup> onLevel) {
        try {
            return varied.stream().anyMatch(variation -> variation.setting().equals(SettingKeys.LEVEL))
                    ? onLevel.apply(base, settings.get(SettingKeys.LEVEL)).with(settings)
                    : base.with(settings);
        } catch (Refusal refusal) {
            throw refusal.in(varied.stream()
                    .map(variation -> variation.setting().key() + "=" + settings.text(variation.setting()))
                    .collect(Collectors.joining(" ")));
        }
    }

    public Effort effort() {
        return new Effort(comparison.firstSeed(), comparison.seeds(), comparison.budget());
    }

    /** Such as "Population 300", or two such. */
    public Message pointName(int point) {
        return Message.list(varied.stream()
                .map(variation ->
                        SettingNames.phrase(comparison.contenders().get(point).settings(), variation.setting()))
                .toList());
    }
}
