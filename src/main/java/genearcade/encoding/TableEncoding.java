package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.world.Game;
import genearcade.world.Situations;
import genearcade.world.World;

/** One gene for each situation that the world tells apart, holding the action to take in it. It has no memory. */
public record TableEncoding<G extends Game>(World<G> world, Situations<G> situations) implements Encoding<G> {

    @Override
    public GeneSpace space() {
        return new GeneSpace.Table(situations.count(), world.firstAction(), world.lastAction());
    }

    @Override
    public Player<G> player(Genome genome) {
        return new TablePlayer<>(situations, genome);
    }
}
