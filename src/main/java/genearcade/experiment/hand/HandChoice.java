package genearcade.experiment.hand;

import genearcade.evaluation.Task;
import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.genome.Require;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Birth;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that a person decides about one child.
 *
 * @param a the place of the parent that gives the genes before the cut, where 0 is the fittest
 * @param b that of the parent that gives the rest, who may be the same
 * @param cut how many genes lie before the cut
 * @param flip the gene that is flipped afterwards, counted from 0
 */
public record HandChoice(int a, int b, int cut, OptionalInt flip) {
    public HandChoice {
        Require.between("parent A", a, 0, HandRun.CARS - 1);
        Require.between("parent B", b, 0, HandRun.CARS - 1);
        Require.between("the cut", cut, 1, HandRun.GENES - 1);
        flip.ifPresent(gene -> Require.between("the flipped gene", gene, 0, HandRun.GENES - 1));
    }

    /** The child's genes, which takes no game to know. */
    public Genome genome(List<Individual> ranked) {
        Genome crossed = crossed(ranked);
        return mutation(crossed).apply(crossed);
    }

    /** Plays the child. */
    Birth birth(List<Individual> ranked, Counts soFar, Task task) {
        Individual child = soFar.evaluate(
                        List.of(Offspring.unrelated(genome(ranked))),
                        offspring -> List.of(task.evaluate(offspring.get(0).genome())))
                .get(0);
        Parents parents = new Parents(
                ranked.get(a), ranked.get(b), new SelectionDraw.Podium(a, a, a), new SelectionDraw.Podium(b, b, b));
        return new Birth(parents, Optional.empty(), segments(), mutation(crossed(ranked)), child);
    }

    private CutSegments segments() {
        return new CutSegments(List.of(cut), List.of(false, true));
    }

    private Genome crossed(List<Individual> ranked) {
        return segments().apply(ranked.get(a).genome(), ranked.get(b).genome());
    }

    private GeneChanges mutation(Genome crossed) {
        List<GeneChange> changes = flip.stream()
                .mapToObj(gene -> new GeneChange(gene, crossed.gene(gene), 1 - crossed.gene(gene)))
                .toList();
        return new GeneChanges.Few(changes.size(), changes.size(), changes);
    }
}
