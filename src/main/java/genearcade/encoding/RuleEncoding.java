package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import genearcade.world.Game;
import genearcade.world.Rule;

/** One real-valued gene for each parameter of the world's hand-written rule. */
public record RuleEncoding<G extends Game>(Rule<G> rule) implements Encoding<G> {

    @Override
    public GeneSpace space() {
        return new GeneSpace.Real(
                rule.parameters().stream().map(Rule.Parameter::min).toList(),
                rule.parameters().stream().map(Rule.Parameter::max).toList());
    }

    @Override
    public Player<G> player(Genome genome) {
        return rule.with(((RealGenome) genome).genes())::applyAsDouble;
    }
}
