package genearcade.ui.picture.genome;

import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.mutation.GeneChanges;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.evolution.trace.Mutant;
import genearcade.evolution.trace.WindowPosition;
import genearcade.ui.picture.step.GeneSource;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * A mutation, wherever in the scheme it happened.
 *
 * @param before the genome that it was drawn for
 * @param reachedBefore how many of those genes a game reads
 * @param after the individual that came of it
 * @param birth present where that is a child
 */
public record MutationEvent(
        Genome before, int reachedBefore, GeneChanges mutation, Individual after, Optional<Birth> birth) {

    public static MutationEvent of(Birth birth, Individual unmutated) {
        return new MutationEvent(
                birth.unmutated(),
                unmutated.evaluation().genesUsed(),
                birth.mutation(),
                birth.child(),
                Optional.of(birth));
    }

    public static MutationEvent of(Mutant mutant) {
        return new MutationEvent(
                mutant.before().genome(),
                mutant.before().evaluation().genesUsed(),
                mutant.mutation(),
                mutant.after(),
                Optional.empty());
    }

    public List<GeneChange> changes() {
        return mutation.changes();
    }

    Optional<WindowPosition> window() {
        return birth.flatMap(Birth::window);
    }

    Role role() {
        return birth.isPresent() ? Role.CHILD : Role.MUTANT;
    }

    /** A child's genes keep their parents' colours. */
    Ink inkBefore(int gene) {
        return birth.map(made -> GeneSource.beforeMutation(made, gene).ink()).orElse(Ink.NEUTRAL);
    }

    /** For a picture of the whole genome, in which a changed gene lights up early in the animation. */
    Optional<Ink> inkAt(int gene, double time) {
        return time > 0.3 && changed(gene) ? Optional.of(Ink.MUTATION) : birth.map(any -> inkBefore(gene));
    }

    /** Names the rows of the genes before and after, by the letters that the stage has for them. */
    void label(Pen pen, Box rowBefore, Box rowAfter, boolean compact) {
        StripCrossoverDiagram.label(pen, rowBefore, Role.ORIGINAL, compact ? "" : Words.say("diagram.before"));
        StripCrossoverDiagram.label(pen, rowAfter, role(), compact ? "" : Words.say("diagram.after"));
    }

    boolean changed(int gene) {
        return before.gene(gene) != after.genome().gene(gene);
    }
}
