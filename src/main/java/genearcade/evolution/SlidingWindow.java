package genearcade.evolution;

import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.WindowPosition;

/**
 * Solves a long tape a piece at a time. Every child copies the leader's tape up to a little before
 * its last progress, and the operators act only from there to a little after it.
 *
 * @param behind how many genes before the anchor the window opens
 * @param ahead how many genes after it the window closes
 * @param reach how many genes further back it opens for each spell without progress, to get out of a dead end
 * @param patience how many generations such a spell lasts
 */
public record SlidingWindow(WindowPosition.Anchor anchoredAt, int behind, int ahead, int reach, int patience) {

    WindowPosition place(Generation generation) {
        Individual leader = generation.fittest();
        int length = leader.genome().length();
        int anchor = anchoredAt == WindowPosition.Anchor.END
                ? leader.evaluation().genesUsed()
                : leader.evaluation().progressGene();
        int stuck = generation.stall().generations();
        long start = Math.max(0, anchor - behind - (long) reach * (stuck / patience));
        GeneRange open = new GeneRange((int) Math.min(start, length - 1), Math.min(length, anchor + ahead));
        return new WindowPosition(leader, anchoredAt, anchor, open, stuck, open.start() < Math.max(0, anchor - behind));
    }
}
