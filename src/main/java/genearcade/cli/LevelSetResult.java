package genearcade.cli;

import genearcade.evaluation.GameResult;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Evaluation;
import genearcade.experiment.settings.Setup;
import genearcade.world.Outcome;
import java.util.List;

/** One genome's games on all the levels of a setup, and what the commands say of them together. */
record LevelSetResult(List<GameResult> games) {

    static LevelSetResult of(Setup setup, Genome genome) {
        return new LevelSetResult(
                setup.task().arenas().stream().map(arena -> arena.play(genome)).toList());
    }

    Evaluation evaluation() {
        return Evaluation.of(games.stream().map(GameResult::episode).toList());
    }

    long frames() {
        return games.stream().mapToLong(GameResult::frames).sum();
    }

    long solved() {
        return games.stream().filter(game -> game.outcome() == Outcome.SOLVED).count();
    }

    /** That of the first level that was not solved, if there is one. */
    Outcome outcome() {
        return games.stream()
                .map(GameResult::outcome)
                .filter(outcome -> outcome != Outcome.SOLVED)
                .findFirst()
                .orElse(Outcome.SOLVED);
    }
}
