package genearcade.evolution.trace;

import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.RouletteWheel;
import genearcade.evolution.selection.SelectionDraw;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Parents and children compete: the fittest takes A's place, and the roulette's pick takes B's.
 *
 * @param family A, B and then the children; {@code fittest} and {@code spin} point into it
 */
public record FamilyContest(
        Parents parents, List<Birth> births, List<Individual> family, int fittest, SelectionDraw.Spin spin) {

    public static FamilyContest draw(Parents parents, List<Birth> births, UniformRandomProvider random) {
        List<Individual> family = new ArrayList<>(parents.both());
        births.forEach(birth -> family.add(birth.child()));
        int fittest = 0;
        for (int member = 1; member < family.size(); member++) {
            fittest = family.get(member).fitness() > family.get(fittest).fitness() ? member : fittest;
        }
        return new FamilyContest(
                parents,
                births,
                List.copyOf(family),
                fittest,
                RouletteWheel.byFitness(family).spin(random));
    }
}
