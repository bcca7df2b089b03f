package genearcade.experiment.settings;

import genearcade.evolution.selection.PodiumSelection;
import genearcade.evolution.selection.RandomSelection;
import genearcade.evolution.selection.RankSelection;
import genearcade.evolution.selection.RouletteSelection;
import genearcade.evolution.selection.Selection;
import genearcade.evolution.selection.TopPairsSelection;
import genearcade.evolution.selection.TournamentSelection;
import java.util.function.Function;

/** The selections that a setup can name, and how each is made. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
public enum SelectionKind {
    ROULETTE(settings -> new RouletteSelection()),
    TOURNAMENT(settings -> new TournamentSelection(settings.get(SettingKeys.TOURNAMENT_SIZE))),
    RANK(settings -> new RankSelection()),
    TOP_PAIRS(settings -> new TopPairsSelection(settings.get(SettingKeys.PAIRS))),
    PODIUM(settings -> new PodiumSelection(settings.get(SettingKeys.PODIUM_PLACES))),
    RANDOM(settings -> new RandomSelection());

    private final Function<Settings, Selection> maker;

    SelectionKind(Function<Settings, Selection> maker) {
        this.maker = maker;
    }

    Selection create(Settings settings) {
        return maker.apply(settings);
    }
}
