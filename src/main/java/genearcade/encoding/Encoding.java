package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.world.Game;

/** Turns a genome into a player. */
public sealed interface Encoding<G extends Game> permits TapeEncoding, TableEncoding, NetworkEncoding, RuleEncoding {

    GeneSpace space();

    Player<G> player(Genome genome);

    /** How many frames the genome has moves for. */
    default int moves(Genome genome) {
        return Integer.MAX_VALUE;
    }

    /** A game of so many frames read no gene after this many. */
    default int genesRead(int frames) {
        return space().length();
    }
}
