package genearcade.encoding;

import genearcade.evolution.population.EntriesRead;
import genearcade.world.Game;

/** A genome at play in one game. It is not for sharing between threads. */
@FunctionalInterface
public interface Player<G extends Game> {

    double choose(G game);

    /** The table entries that it has read so far, if it is a table. */
    default EntriesRead entries() {
        return EntriesRead.NONE;
    }
}
