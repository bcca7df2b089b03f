package genearcade.ui.picture.step;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.EntriesRead;
import genearcade.evolution.population.Individual;
import genearcade.evolution.population.Offspring;
import genearcade.experiment.ancestry.Ancestry;
import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.experiment.ancestry.Parentage;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Run;
import genearcade.lesson.PageLook;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A close look at one individual.
 *
 * @param gene the gene that is picked out, to read its story or to edit it
 * @param origins where its genes came from, once they have been traced
 * @param edited a copy with the viewer's edits, scored but not in the population
 */
public record Inspection(
        Individual individual,
        Parentage parentage,
        View view,
        int gene,
        Optional<Map<Integer, GeneOrigin>> origins,
        Optional<Individual> edited) {

    /** What can be asked about an individual. */
    public enum View {
        GAME,
        PARENTS,
        MUTANTS,
        CHILDREN,
        UNSEEN,
        TRAINING,
        TREE,
        ORIGIN,
        EDIT;

        /** Empty for one that is of no single individual. */
        public static Optional<View> of(PageLook wanted) {
            return switch (wanted) {
                case MUTANTS -> Optional.of(MUTANTS);
                case UNSEEN -> Optional.of(UNSEEN);
                case TRAINING -> Optional.of(TRAINING);
                case TIME_LAPSE, CONTROLS, PARADE, GARAGE -> Optional.empty();
            };
        }

        /** Whether the stage shows a wall of levels. */
        public boolean onManyLevels() {
            return this == UNSEEN || this == TRAINING;
        }
    }

    static Inspection of(Individual individual, Timeline timeline, View view) {
        Parentage parentage = new Ancestry(timeline).of(individual);
        return new Inspection(
                individual, parentage, view, genesOf(individual).get(0), Optional.empty(), Optional.empty());
    }

    /** The genes worth showing: all of them, but of a table only those that its game read. */
    public static List<Integer> genesOf(Individual individual) {
        EntriesRead entries = individual.evaluation().entries();
        return (entries.size() > 0
                        ? entries.stream()
                        : IntStream.range(0, individual.genome().length()))
                .boxed()
                .toList();
    }

    public Inspection in(View other) {
        return new Inspection(individual, parentage, other, gene, origins, edited).atKnownGene();
    }

    public Inspection at(int picked) {
        return new Inspection(individual, parentage, view, picked, origins, edited);
    }

    public Inspection traced(Map<Integer, GeneOrigin> found) {
        return new Inspection(individual, parentage, view, gene, Optional.of(found), edited);
    }

    /** The edited copy while it is being edited, and otherwise the individual. */
    public Individual subject() {
        return view == View.EDIT ? edited.orElse(individual) : individual;
    }

    /** Gives the picked gene a value, and plays the result. */
    public Inspection edit(double value, Run run) {
        Genome before = edited.orElse(individual).genome();
        return edit(before.with(List.of(new GeneChange(gene, before.gene(gene), value))), run);
    }

    /** Takes a whole genome as the edited copy, and plays it. */
    public Inspection edit(Genome genome, Run run) {
        Individual copy = run.generation()
                .counts()
                .evaluate(
                        List.of(Offspring.unrelated(genome)),
                        offspring -> List.of(run.setup().task().evaluate(genome)))
                .get(0);
        return new Inspection(
                        individual,
                        parentage,
                        view,
                        gene,
                        origins,
                        !genome.equals(individual.genome()) ? Optional.of(copy) : Optional.empty())
                .atKnownGene();
    }

    public Inspection unedited() {
        return new Inspection(individual, parentage, view, gene, origins, Optional.empty()).atKnownGene();
    }

    /** An edited table meets other situations, so the picked one may be gone. */
    private Inspection atKnownGene() {
        List<Integer> genes = genesOf(subject());
        return genes.contains(gene) ? this : at(genes.get(0));
    }
}
