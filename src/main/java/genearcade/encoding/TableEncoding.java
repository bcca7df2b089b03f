package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.EntriesRead;
import genearcade.world.Game;
import genearcade.world.Situations;
import genearcade.world.World;
import java.util.LinkedHashMap;
import java.util.Map;

/** One gene for each situation that the world tells apart, holding the action to take in it. It has no memory. */
public record TableEncoding<G extends Game>(World<G> world, Situations<G> situations) implements Encoding<G> {

    @Override
    public GeneSpace space() {
        return new GeneSpace.Table(situations.count(), world.firstAction(), world.lastAction());
    }

    @Override
    public Player<G> player(Genome genome) {
        Map<Integer, Double> read = new LinkedHashMap<>();
        return new Player<>() {
            @Override
            public double choose(G game) {
                return read.computeIfAbsent(situations.of(game), genome::gene);
            }

            @Override
            public EntriesRead entries() {
                return EntriesRead.of(read.keySet().stream().mapToInt(Integer::intValue));
            }
        };
    }
}
