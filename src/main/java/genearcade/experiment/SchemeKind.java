package genearcade.experiment;

import genearcade.evolution.GeneScope;
import genearcade.evolution.GeneticAlgorithm;
import genearcade.evolution.Operators;
import genearcade.evolution.PopulationInitializer;
import genearcade.evolution.Scheme;
import genearcade.evolution.SlidingWindow;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.scheme.MinimalGenerationGap;
import genearcade.evolution.scheme.RandomSearch;
import genearcade.evolution.selection.RandomSelection;
import genearcade.evolution.selection.Selection;
import java.util.Optional;

/** The schemes that a setup can name. */
public enum SchemeKind {
    GENERATIONAL,
    MINIMAL_GAP,
    RANDOM_SEARCH;

    Scheme create(Settings settings, PopulationInitializer initializer) {
        GeneSpace space = initializer.space();
        return switch (this) {
            case GENERATIONAL ->
                new GeneticAlgorithm(
                        operators(settings, space, settings.get(Keys.SELECTION).create(settings)),
                        settings.get(Keys.POPULATION),
                        settings.get(Keys.ELITES),
                        settings.get(Keys.SIBLINGS),
                        window(settings));
            case RANDOM_SEARCH -> new RandomSearch(initializer);
            case MINIMAL_GAP -> new MinimalGenerationGap(operators(settings, space, new RandomSelection()));
        };
    }

    private static Operators operators(Settings settings, GeneSpace space, Selection selection) {
        return new Operators(
                space,
                selection,
                settings.get(Keys.CROSSOVER).create(settings, space),
                settings.effective(Keys.CROSSOVER_CHANCE),
                new GeneScope(settings.effective(Keys.CROSSOVER_SCOPE), settings.get(Keys.END_SPAN)),
                settings.get(Keys.MUTATION).create(settings),
                settings.get(Keys.MUTATION_CHANCE),
                new GeneScope(settings.effective(Keys.MUTATION_SCOPE), settings.get(Keys.END_SPAN)));
    }

    private static Optional<SlidingWindow> window(Settings settings) {
        return Keys.hasWindow(settings)
                ? Optional.of(new SlidingWindow(
                        settings.get(Keys.WINDOW_ANCHOR),
                        settings.get(Keys.WINDOW_BEHIND),
                        settings.get(Keys.WINDOW_AHEAD),
                        settings.get(Keys.WINDOW_REACH),
                        settings.get(Keys.WINDOW_PATIENCE)))
                : Optional.empty();
    }
}
