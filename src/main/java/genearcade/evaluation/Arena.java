package genearcade.evaluation;

import genearcade.encoding.Encoding;
import genearcade.encoding.Player;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Episode;
import genearcade.world.Fitness;
import genearcade.world.Game;
import genearcade.world.Level;
import genearcade.world.Niches;
import genearcade.world.Outcome;
import genearcade.world.Quantity;
import genearcade.world.Reflex;
import java.util.Optional;

/** Where genomes are played. Scoring and the stage's replays both go through {@link #advance}, so they cannot differ. */
public record Arena<G extends Game>(
        Level<G> level,
        Encoding<G> encoding,
        Fitness<G> fitness,
        Optional<Reflex<G>> reflex,
        Optional<Niches<G>> niches) {

    /** Is told of every frame once it has been played. */
    @FunctionalInterface
    public interface Spectator<G> {
        /** The action taken differs from the one chosen when the reflex overruled the genome. */
        void saw(G game, double chosen, double taken);

        static <G> Spectator<G> nobody() {
            return (game, chosen, taken) -> {};
        }
    }

    /** Every game of a genome starts here, since its genes may shape the player's body. */
    public G newGame(Genome genome) {
        return encoding.newGame(level, genome);
    }

    public GameResult play(Genome genome) {
        return play(genome, Spectator.nobody());
    }

    public GameResult play(Genome genome, Spectator<G> spectator) {
        G game = newGame(genome);
        Player<G> player = encoding.player(genome);
        Episode episode = episode(game, player, advance(game, player, 0, encoding.moves(genome), spectator));
        return new GameResult(episode, game.frames(), game.outcome(), game.facts(), game.bodyParts());
    }

    /** The genome's game as it stands when it has ended. */
    public G finished(Genome genome) {
        G game = newGame(genome);
        advance(game, encoding.player(genome), 0, encoding.moves(genome), Spectator.nobody());
        return game;
    }

    /** The part of its result that evolution sees. */
    Episode score(Genome genome) {
        return score(genome, encoding.player(genome));
    }

    Episode score(Genome genome, Player<G> player) {
        G game = newGame(genome);
        return episode(game, player, advance(game, player, 0, encoding.moves(genome), Spectator.nobody()));
    }

    /** The value of each of the world's quantities when the genome's game has ended. */
    public double[] quantities(Genome genome) {
        return Quantity.valuesOf(level.world().quantities(), finished(genome));
    }

    /** Plays on from one step until another, or until the game is over. Returns the step that it reached. */
    int advance(G game, Player<G> player, int from, int until, Spectator<G> spectator) {
        Reflex<G> filter = reflex.orElse((any, chosen) -> chosen);
        int steps = from;
        while (steps < until && !game.over()) {
            double chosen = player.choose(game);
            double taken = filter.filter(game, chosen);
            game.step(taken);
            spectator.saw(game, chosen, taken);
            steps++;
        }
        return steps;
    }

    Episode episode(G game, Player<G> player, int steps) {
        return new Episode(
                fitness.function().applyAsDouble(game),
                encoding.genesRead(steps),
                encoding.genesRead(game.progressFrame()),
                game.progress(),
                game.measure(),
                game.outcome() == Outcome.SOLVED,
                player.entries(),
                niches.isPresent() ? niches.get().of(game) : Episode.NO_NICHE);
    }
}
