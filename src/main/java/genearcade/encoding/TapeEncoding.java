package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.world.Game;
import genearcade.world.World;

/** One gene for each frame, holding that frame's action. A tape is blind: it never looks at the game. */
public record TapeEncoding<G extends Game>(World<G> world, int length) implements Encoding<G> {

    @Override
    public GeneSpace space() {
        return new GeneSpace.Whole(length, world.firstAction(), world.lastAction());
    }

    @Override
    public Player<G> player(Genome genome) {
        return game -> genome.gene(game.frames());
    }

    @Override
    public int moves(Genome genome) {
        return genome.length();
    }

    @Override
    public int genesRead(int frames) {
        return frames;
    }
}
