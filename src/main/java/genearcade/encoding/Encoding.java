package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.world.Game;
import genearcade.world.Level;

/** Turns a genome into a player: its moves, and perhaps its body. */
public sealed interface Encoding<G extends Game>
        permits TapeEncoding, TableEncoding, NetworkEncoding, RuleEncoding, BodyEncoding {

    GeneSpace space();

    Player<G> player(Genome genome);

    /** The encoding of its moves alone, whose genes come first. */
    default Encoding<G> driver() {
        return this;
    }

    /** The start of this genome's game. */
    default G newGame(Level<G> level, Genome genome) {
        return level.newGame();
    }

    /** How many frames the genome has moves for. */
    default int moves(Genome genome) {
        return Integer.MAX_VALUE;
    }

    /** A game of so many frames read no gene after this many. A child that has all those genes is not played, so too few gives wrong scores. */
    default int genesRead(int frames) {
        return space().length();
    }
}
