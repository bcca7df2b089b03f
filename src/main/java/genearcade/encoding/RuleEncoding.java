package genearcade.encoding;

import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.RealGenome;
import genearcade.world.Game;
import genearcade.world.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One real-valued gene for each open parameter of the world's hand-written rule.
 *
 * @param genes how many of its parameters are open, from the first. The others stay in the middle of their ranges
 */
public record RuleEncoding<G extends Game>(Rule<G> rule, int genes) implements Encoding<G> {
    /** Those that are genes. */
    public List<Rule.Parameter> parameters() {
        return rule.parameters().subList(0, genes);
    }

    @Override
    public GeneSpace space() {
        return new GeneSpace.Real(
                parameters().stream().map(Rule.Parameter::min).toList(),
                parameters().stream().map(Rule.Parameter::max).toList());
    }

    /** A value for every parameter of the rule. */
    public List<Double> values(Genome genome) {
        List<Double> values = new ArrayList<>(((RealGenome) genome).genes().subList(0, genes));
        List<Rule.Parameter> all = rule.parameters();
        all.subList(genes, all.size()).forEach(fixed -> values.add((fixed.min() + fixed.max()) / 2));
        return Collections.unmodifiableList(values);
    }

    @Override
    public int genesRead(int frames) {
        return genes;
    }

    @Override
    public Player<G> player(Genome genome) {
        return rule.with(values(genome))::applyAsDouble;
    }
}
