package genearcade.evolution.crossover;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.genome.Require;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * k-point crossover: k different cuts, each between two genes, and the parts come from each parent in turn.
 *
 * <pre>A|AA|A|AA × B|BB|B|BB  →  A|BB|A|BB</pre>
 *
 * Every child has genes of both parents. More cuts mix more, and break up more neighbours that worked together.
 *
 * @param cuts how many; where there are fewer gaps between the genes, every gap is cut
 */
public record KPointCrossover(int cuts) implements CutCrossover {

    public KPointCrossover {
        Require.atLeast("the cuts", cuts, 1);
    }

    @Override
    public List<Integer> drawCuts(GeneRange within, UniformRandomProvider random) {
        int gaps = within.length() - 1;
        SortedSet<Integer> drawn = new TreeSet<>();
        while (drawn.size() < Math.min(cuts, gaps)) {
            drawn.add(random.nextInt(within.start() + 1, within.end()));
        }
        return gaps < 1 ? List.of(within.end()) : List.copyOf(drawn);
    }
}
